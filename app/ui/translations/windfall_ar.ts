<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>It has no such line</source>
        <translation>ليس فيها خط كهذا</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>الفرق %1</translation>
    </message>
    <message>
        <source>items: %1</source>
        <translation>العناصر: %1</translation>
    </message>
    <message>
        <source>%1, at the edge</source>
        <translation>%1، عند الحافة</translation>
    </message>
    <message>
        <source>No run gave a result. Does it move after the green flag alone? Try longer runs too.</source>
        <translation>لم تعطِ أي محاولة نتيجة. هل يتحرك بنقر العلم الأخضر وحده؟ جرّب أيضًا محاولات أطول.</translation>
    </message>
    <message>
        <source>Every run gave the same result. Either %1 makes no difference, or a script sets it to something else.</source>
        <translation>أعطت كل المحاولات النتيجة نفسها. إما أن %1 لا يؤثر، وإما أن مقطعًا يعطيه قيمة أخرى.</translation>
    </message>
    <message>
        <source>The largest result is %1, when %2 is %3. The smallest is %4, when it is %5.</source>
        <translation>أكبر نتيجة هي %1، حين تكون قيمة %2 هي %3. وأصغر نتيجة هي %4، حين تكون %5.</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg, pulled towards %2.</source>
        <translation>الطاقات محسوبة لكتلة %1 kg تنجذب نحو %2.</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg and a gravity of %2.</source>
        <translation>الطاقات محسوبة لكتلة %1 kg وجاذبية %2.</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg. The motion shows a gravity of %2.</source>
        <translation>الطاقات محسوبة لكتلة %1 kg. وتدل الحركة على جاذبية مقدارها %2.</translation>
    </message>
    <message>
        <source>not on the plot</source>
        <translation>خارج الرسم البياني</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>المحاولات: %1 من %2</translation>
    </message>
    <message>
        <source>The gap between %1 and the real data is about %2.</source>
        <translation>الفرق بين %1 والبيانات الحقيقية نحو %2.</translation>
    </message>
    <message>
        <source>Draw the line that you expect. Draw over a part to change it.</source>
        <translation>ارسم الخط الذي تتوقعه. لتغيير جزء منه، ارسم فوقه.</translation>
    </message>
    <message>
        <source>Drag the dots sideways to shift their time, and up or down to shift their zero.</source>
        <translation>اسحب النقاط جانبيًا لإزاحة زمنها، وإلى أعلى أو أسفل لإزاحة صفرها.</translation>
    </message>
    <message>
        <source>Running copies of the project…</source>
        <translation>جارٍ تشغيل نسخ من المشروع…</translation>
    </message>
    <message>
        <source>The Plot button has more to choose from, such as speed and acceleration.</source>
        <translation>في زر «رسم بياني» خيارات أخرى، مثل السرعة والتسارع.</translation>
    </message>
    <message>
        <source>Measuring what happened earlier…</source>
        <translation>جارٍ قياس ما حدث من قبل…</translation>
    </message>
    <message>
        <source>Click the green flag to start measuring.</source>
        <translation>انقر العلم الأخضر لتبدأ القياس.</translation>
    </message>
    <message>
        <source>Drag across a line to measure it.</source>
        <translation>اسحب على خط لتقيسه.</translation>
    </message>
    <message>
        <source>Time is stopped. Drag across a line to measure it, or change a block and play on.</source>
        <translation>الزمن متوقف. اسحب على خط لتقيسه، أو غيّر لبنة وتابع التشغيل.</translation>
    </message>
    <message>
        <source>Click the plot to go back in time. Drag across a line to measure it.</source>
        <translation>انقر الرسم البياني لترجع في الزمن. اسحب على خط لتقيسه.</translation>
    </message>
    <message>
        <source>Pin it to compare</source>
        <translation>ثبّتها للمقارنة</translation>
    </message>
    <message>
        <source>%1, shifted</source>
        <translation>%1، بعد الإزاحة</translation>
    </message>
    <message>
        <source>The lab cannot tell what pulls %1, so it has no potential energy. You can type a gravity with the button beside the plot.</source>
        <translation>لا يعرف المختبر ما الذي يجذب %1، فلا يحسب له طاقة كامنة. يمكنك كتابة الجاذبية من الزر بجانب الرسم البياني.</translation>
    </message>
    <message>
        <source>Click the play button beside its name to run the experiment.</source>
        <translation>لتشغيل التجربة، انقر زر التشغيل بجانب اسمها.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>It holds more than %L1 files.</source>
        <translation>فيه أكثر من %L1 ملف.</translation>
    </message>
    <message>
        <source>The file is damaged or only part of it is there.</source>
        <translation>الملف تالف أو ناقص.</translation>
    </message>
    <message>
        <source>There is not enough memory to save the project.</source>
        <translation>لا تكفي الذاكرة لحفظ المشروع.</translation>
    </message>
</context>
<context>
    <name>Assets</name>
    <message>
        <source>Could not export</source>
        <translation>تعذّر التصدير</translation>
    </message>
    <message>
        <source>The file of “%1” is missing from this project.</source>
        <translation>ملف «%1» مفقود من هذا المشروع.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2. Try another picture.</source>
        <translation>لا يمكن استخدام «%1»: %2. جرّب صورة أخرى.</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is not a picture. Try another PNG, JPEG, GIF, WebP, BMP or SVG file.</source>
        <translation>الملف «%1» تالف أو ليس صورة. جرّب ملفًا آخر من نوع PNG أو JPEG أو GIF أو WebP أو BMP أو SVG.</translation>
    </message>
    <message>
        <source>“%1” is too big. A picture can have up to %2 million pixels. Try a smaller one.</source>
        <translation>الصورة «%1» كبيرة جدًا. الحد الأقصى للصورة %2 مليون بكسل. جرّب صورة أصغر.</translation>
    </message>
    <message>
        <source>“%1” is too long. An animation of this size can have up to %2 frames, and it has %3. Try a shorter one.</source>
        <translation>الصورة المتحركة «%1» طويلة جدًا. الحد الأقصى للإطارات بهذا الحجم %2، وفيها %3. جرّب واحدة أقصر.</translation>
    </message>
    <message>
        <source>“%1” is too big. A drawing can be up to %2 pixels across. Try a smaller one.</source>
        <translation>الرسم «%1» كبير جدًا. أقصى عرض للرسم %2 بكسل. جرّب رسمًا أصغر.</translation>
    </message>
    <message>
        <source>“%1” is too big. A picture file can be up to %2 MB. Try a smaller one.</source>
        <translation>الملف «%1» كبير جدًا. الحد الأقصى لملف الصورة %2 MB. جرّب ملفًا أصغر.</translation>
    </message>
    <message>
        <source>“%1” is a kind of picture that Windfall cannot open: %2. Open it in your photo app, save or export a copy as JPEG or PNG, and add that copy.</source>
        <extracomment>%2 is a kind of file, such as HEIC.</extracomment>
        <translation>الصورة «%1» من نوع لا يفتحه Windfall، وهو %2. افتحها في تطبيق الصور، واحفظ أو صدّر نسخة منها بصيغة JPEG أو PNG، ثم أضف تلك النسخة.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>صور</translation>
    </message>
</context>
<context>
    <name>Authoring</name>
    <message>
        <source>There are no checks yet. Begin one with the first block of Checks.</source>
        <translation>لا توجد فحوص بعد. ابدأ فحصًا بأول لبنة في «الفحوص».</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; expects nothing.</source>
        <translation>الفحص «%1» لا يتوقع شيئًا.</translation>
    </message>
    <message>
        <source>The model answer fails the check &quot;%1&quot;.</source>
        <translation>يفشل الحل النموذجي في الفحص «%1».</translation>
    </message>
    <message>
        <source>The starter has no sprite called &quot;%1&quot;.</source>
        <translation>ليس في مشروع البداية كائن اسمه «%1».</translation>
    </message>
    <message>
        <source>The starter passes every check, so learners have nothing to do.</source>
        <translation>ينجح مشروع البداية في كل الفحوص، فلا يبقى للطلاب ما يفعلونه.</translation>
    </message>
    <message>
        <source>The starter earns marks for &quot;%1&quot; with no work done. Put that check under &quot;condition for all marks&quot;.</source>
        <translation>ينال مشروع البداية درجات على «%1» دون أي عمل. ضع هذا الفحص تحت «شرط لكل الدرجات».</translation>
    </message>
    <message>
        <source>The question in step %1 has no right answer.</source>
        <translation>ليس للسؤال في الخطوة %1 إجابة صحيحة.</translation>
    </message>
</context>
<context>
    <name>Backpack</name>
    <message>
        <source>It is bigger than the whole backpack, which holds %1 MB.</source>
        <translation>حجمه أكبر من الحقيبة كلها، وسعتها %1 MB.</translation>
    </message>
    <message>
        <source>The backpack is full: it holds %1 things or %2 MB. Throw something away first.</source>
        <translation>الحقيبة ممتلئة: سعتها %1 من الأشياء أو %2 MB. تخلّص من شيء أولًا.</translation>
    </message>
</context>
<context>
    <name>BlockClipboard</name>
    <message>
        <source>Some lines could not be read. They are the red blocks.</source>
        <translation>تعذّرت قراءة بعض الأسطر. إنها اللبنات الحمراء.</translation>
    </message>
    <message>
        <source>About the blocks you pasted</source>
        <translation>عن اللبنات التي لصقتها</translation>
    </message>
    <message>
        <source>Paste Blocks</source>
        <translation>لصق اللبنات</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some blocks, or the text of a script, first.</source>
        <translation>لا يوجد ما يُلصق. انسخ أولًا بعض اللبنات أو نص مقطع.</translation>
    </message>
    <message>
        <source>Save Script as Picture</source>
        <translation>حفظ المقطع كصورة</translation>
    </message>
    <message>
        <source>That is too much to paste at once. %1</source>
        <translation>هذا أكثر مما يمكن لصقه دفعة واحدة. %1</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>صور</translation>
    </message>
</context>
<context>
    <name>BlockEdits</name>
    <message>
        <source>This definition is still in use</source>
        <translation>هذا التعريف ما زال مستخدمًا</translation>
    </message>
    <message>
        <source>One block still runs it. Delete that block first.</source>
        <translation>ما زالت لبنة واحدة تشغّله. احذفها أولًا.</translation>
    </message>
    <message>
        <source>%1 blocks still run it. Delete those blocks first.</source>
        <translation>ما زالت لبنات تشغّله، وعددها %1. احذفها أولًا.</translation>
    </message>
    <message>
        <source>Delete Blocks</source>
        <translation>حذف اللبنات</translation>
    </message>
    <message>
        <source>Clean Up Blocks</source>
        <translation>ترتيب اللبنات</translation>
    </message>
    <message>
        <source>Copy Blocks to Sprite</source>
        <translation>نسخ اللبنات إلى كائن</translation>
    </message>
    <message>
        <source>Copied to the stage.</source>
        <translation>تم النسخ إلى المنصة.</translation>
    </message>
    <message>
        <source>Copied to “%1”.</source>
        <translation>تم النسخ إلى «%1».</translation>
    </message>
    <message>
        <source>Switch Block</source>
        <translation>تبديل اللبنة</translation>
    </message>
    <message>
        <source>Add Comment</source>
        <translation>إضافة تعليق</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>إنشاء لبنة</translation>
    </message>
    <message>
        <source>Edit Block</source>
        <translation>تعديل اللبنة</translation>
    </message>
</context>
<context>
    <name>BlockHelp</name>
    <message>
        <source>Waits for a while before the next block.</source>
        <translation>تنتظر مدة قبل اللبنة التالية.</translation>
    </message>
    <message>
        <source>Runs the blocks inside this many times.</source>
        <translation>تشغّل اللبنات التي بداخلها بهذا العدد من المرات.</translation>
    </message>
    <message>
        <source>Runs the blocks inside again and again, until you stop the project.</source>
        <translation>تشغّل اللبنات التي بداخلها مرة بعد مرة، حتى توقف المشروع.</translation>
    </message>
    <message>
        <source>Runs the blocks inside only if the answer is true.</source>
        <translation>تشغّل اللبنات التي بداخلها فقط إذا كان الشرط صحيحًا.</translation>
    </message>
    <message>
        <source>Runs the first blocks if the answer is true, and the second ones if it is not.</source>
        <translation>تشغّل اللبنات الأولى إذا كان الشرط صحيحًا، والثانية إذا لم يكن.</translation>
    </message>
    <message>
        <source>Waits here until the answer is true.</source>
        <translation>تنتظر هنا حتى يصبح الشرط صحيحًا.</translation>
    </message>
    <message>
        <source>Keeps running the blocks inside until the answer is true.</source>
        <translation>تكرر اللبنات التي بداخلها حتى يصبح الشرط صحيحًا.</translation>
    </message>
    <message>
        <source>Stops everything, this script, or this sprite&apos;s other scripts.</source>
        <translation>توقف كل شيء، أو هذا المقطع، أو المقاطع الأخرى في هذا الكائن.</translation>
    </message>
    <message>
        <source>Each new clone of this sprite runs the blocks below.</source>
        <translation>كل نسخة جديدة من هذا الكائن تشغّل اللبنات التي تحتها.</translation>
    </message>
    <message>
        <source>Makes a copy of a sprite that lasts until the project stops.</source>
        <translation>تنشئ نسخة من كائن تبقى حتى يتوقف المشروع.</translation>
    </message>
    <message>
        <source>Takes this clone away. The sprite itself stays.</source>
        <translation>تزيل هذه النسخة. أما الكائن نفسه فيبقى.</translation>
    </message>
    <message>
        <source>Keeps running the blocks inside as long as the answer is true.</source>
        <translation>تكرر اللبنات التي بداخلها ما دام الشرط صحيحًا.</translation>
    </message>
    <message>
        <source>Counts a variable up from 1, running the blocks inside for each number.</source>
        <translation>تعدّ بمتغير بدءًا من 1، وتشغّل اللبنات التي بداخلها عند كل عدد.</translation>
    </message>
    <message>
        <source>The number on the counter that all sprites share.</source>
        <translation>العدد الذي في العداد المشترك بين كل الكائنات.</translation>
    </message>
    <message>
        <source>Adds 1 to the counter.</source>
        <translation>تضيف 1 إلى العداد.</translation>
    </message>
    <message>
        <source>Puts the counter back to 0.</source>
        <translation>تعيد العداد إلى 0.</translation>
    </message>
    <message>
        <source>An old block from early Scratch. It just runs the blocks inside.</source>
        <translation>لبنة قديمة من بدايات Scratch. تشغّل اللبنات التي بداخلها فقط.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click the green flag.</source>
        <translation>تشغّل اللبنات التي تحتها عندما تنقر العلم الأخضر.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press a key.</source>
        <translation>تشغّل اللبنات التي تحتها عندما تضغط مفتاحًا.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click this sprite.</source>
        <translation>تشغّل اللبنات التي تحتها عندما تنقر هذا الكائن.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click the stage.</source>
        <translation>تشغّل اللبنات التي تحتها عندما تنقر المنصة.</translation>
    </message>
    <message>
        <source>Runs the blocks below when this backdrop appears.</source>
        <translation>تشغّل اللبنات التي تحتها عندما تظهر هذه الخلفية.</translation>
    </message>
    <message>
        <source>Runs the blocks below when the timer or the loudness goes past a number.</source>
        <translation>تشغّل اللبنات التي تحتها عندما يتجاوز المؤقت أو الضجيج عددًا معينًا.</translation>
    </message>
    <message>
        <source>Runs the blocks below when any script sends this message.</source>
        <translation>تشغّل اللبنات التي تحتها عندما يرسل أي مقطع هذه الرسالة.</translation>
    </message>
    <message>
        <source>Sends a message to every sprite and goes straight on.</source>
        <translation>ترسل رسالة إلى كل الكائنات وتتابع فورًا.</translation>
    </message>
    <message>
        <source>Sends a message, then waits for the scripts that it starts.</source>
        <translation>ترسل رسالة، ثم تنتظر انتهاء المقاطع التي تبدأ بها.</translation>
    </message>
    <message>
        <source>Runs the blocks below when the sprite starts touching something.</source>
        <translation>تشغّل اللبنات التي تحتها عندما يبدأ الكائن بملامسة شيء.</translation>
    </message>
    <message>
        <source>Everything in this list, joined into one text.</source>
        <translation>كل ما في هذه اللائحة، مجموعًا في نص واحد.</translation>
    </message>
    <message>
        <source>Puts a new item at the end of a list.</source>
        <translation>تضع عنصرًا جديدًا في آخر اللائحة.</translation>
    </message>
    <message>
        <source>Takes one item out of a list. The later ones move up.</source>
        <translation>تُخرج عنصرًا من اللائحة، فتصعد العناصر التي بعده.</translation>
    </message>
    <message>
        <source>Empties a list.</source>
        <translation>تُفرغ اللائحة.</translation>
    </message>
    <message>
        <source>Squeezes a new item into a list. The later ones move down.</source>
        <translation>تُدخل عنصرًا جديدًا في اللائحة، فتنزل العناصر التي بعده.</translation>
    </message>
    <message>
        <source>Swaps one item of a list for something new.</source>
        <translation>تضع شيئًا جديدًا مكان عنصر في اللائحة.</translation>
    </message>
    <message>
        <source>One item of a list. The first is number 1.</source>
        <translation>عنصر واحد من اللائحة. الأول رقمه 1.</translation>
    </message>
    <message>
        <source>Where something first comes in a list, or 0 if it is not there.</source>
        <translation>أول موقع يظهر فيه الشيء في اللائحة، أو 0 إن لم يكن فيها.</translation>
    </message>
    <message>
        <source>How many items a list has.</source>
        <translation>عدد العناصر في اللائحة.</translation>
    </message>
    <message>
        <source>True if this is one of the items in a list.</source>
        <translation>صحيح إذا كان هذا أحد عناصر اللائحة.</translation>
    </message>
    <message>
        <source>Shows a list on the stage.</source>
        <translation>تُظهر لائحة على المنصة.</translation>
    </message>
    <message>
        <source>Stops showing a list on the stage.</source>
        <translation>تخفي لائحة عن المنصة.</translation>
    </message>
    <message>
        <source>Shows a speech bubble, waits, then takes it away.</source>
        <translation>تُظهر فقاعة كلام، وتنتظر، ثم تزيلها.</translation>
    </message>
    <message>
        <source>Shows a speech bubble. Say nothing to take it away.</source>
        <translation>تُظهر فقاعة كلام. اترك النص فارغًا لتزيلها.</translation>
    </message>
    <message>
        <source>Shows a thought bubble, waits, then takes it away.</source>
        <translation>تُظهر فقاعة تفكير، وتنتظر، ثم تزيلها.</translation>
    </message>
    <message>
        <source>Shows a thought bubble. Think nothing to take it away.</source>
        <translation>تُظهر فقاعة تفكير. اترك النص فارغًا لتزيلها.</translation>
    </message>
    <message>
        <source>Makes the sprite wear a costume, picked by name or number.</source>
        <translation>تُلبس الكائن مظهرًا تختاره باسمه أو رقمه.</translation>
    </message>
    <message>
        <source>Wears the next costume. After the last one comes the first.</source>
        <translation>تنتقل إلى المظهر التالي. بعد الأخير يأتي الأول.</translation>
    </message>
    <message>
        <source>Changes the picture behind the sprites.</source>
        <translation>تغيّر الصورة التي خلف الكائنات.</translation>
    </message>
    <message>
        <source>Changes the backdrop, then waits for the scripts that this starts.</source>
        <translation>تغيّر الخلفية، ثم تنتظر انتهاء المقاطع التي تبدأ بذلك.</translation>
    </message>
    <message>
        <source>Shows the next backdrop. After the last one comes the first.</source>
        <translation>تُظهر الخلفية التالية. بعد الأخيرة تأتي الأولى.</translation>
    </message>
    <message>
        <source>Makes the sprite bigger, or smaller if the number is negative.</source>
        <translation>تكبّر الكائن، أو تصغّره إذا كان العدد سالبًا.</translation>
    </message>
    <message>
        <source>Sets how big the sprite is. 100 is its normal size.</source>
        <translation>تحدد حجم الكائن. حجمه العادي 100.</translation>
    </message>
    <message>
        <source>Makes a picture effect stronger or weaker.</source>
        <translation>تقوّي مؤثرًا رسوميًا أو تضعفه.</translation>
    </message>
    <message>
        <source>Sets how strong a picture effect is. 0 turns it off.</source>
        <translation>تحدد قوة مؤثر رسومي. القيمة 0 تلغيه.</translation>
    </message>
    <message>
        <source>Turns off all picture effects.</source>
        <translation>تلغي كل المؤثرات الرسومية.</translation>
    </message>
    <message>
        <source>Makes the sprite appear.</source>
        <translation>تُظهر الكائن.</translation>
    </message>
    <message>
        <source>Makes the sprite disappear. Other sprites cannot touch it then.</source>
        <translation>تخفي الكائن، فلا تستطيع الكائنات الأخرى ملامسته.</translation>
    </message>
    <message>
        <source>Puts the sprite in front of all the others, or behind them.</source>
        <translation>تضع الكائن أمام كل الكائنات الأخرى أو خلفها.</translation>
    </message>
    <message>
        <source>Moves the sprite in front of, or behind, some of the others.</source>
        <translation>تنقل الكائن أمام بعض الكائنات الأخرى أو خلفها.</translation>
    </message>
    <message>
        <source>The number or name of the costume the sprite is wearing.</source>
        <translation>رقم مظهر الكائن الحالي أو اسمه.</translation>
    </message>
    <message>
        <source>The number or name of the backdrop that is showing.</source>
        <translation>رقم الخلفية الظاهرة أو اسمها.</translation>
    </message>
    <message>
        <source>How big the sprite is. 100 is its normal size.</source>
        <translation>حجم الكائن. حجمه العادي 100.</translation>
    </message>
    <message>
        <source>An old block from early Scratch. It does nothing now.</source>
        <translation>لبنة قديمة من بدايات Scratch. لا تفعل شيئًا الآن.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press this key on a Makey Makey or the keyboard.</source>
        <translation>تشغّل اللبنات التي تحتها عندما تضغط هذا المفتاح في Makey Makey أو لوحة المفاتيح.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press these keys one after another.</source>
        <translation>تشغّل اللبنات التي تحتها عندما تضغط هذه المفاتيح واحدًا بعد الآخر.</translation>
    </message>
    <message>
        <source>Moves the sprite the way it is pointing.</source>
        <translation>تحرّك الكائن في الاتجاه الذي يشير إليه.</translation>
    </message>
    <message>
        <source>Turns the sprite clockwise.</source>
        <translation>تدير الكائن مع عقارب الساعة.</translation>
    </message>
    <message>
        <source>Turns the sprite anticlockwise.</source>
        <translation>تدير الكائن عكس عقارب الساعة.</translation>
    </message>
    <message>
        <source>Jumps to a random place, the mouse or another sprite.</source>
        <translation>تنقل الكائن فورًا إلى موضع عشوائي أو الفأرة أو كائن آخر.</translation>
    </message>
    <message>
        <source>Jumps to a point. The middle of the stage is x: 0, y: 0.</source>
        <translation>تنقل الكائن فورًا إلى نقطة. وسط المنصة هو س: 0، ص: 0.</translation>
    </message>
    <message>
        <source>Slides smoothly to a random place, the mouse or another sprite.</source>
        <translation>تنقل الكائن بسلاسة إلى موضع عشوائي أو الفأرة أو كائن آخر.</translation>
    </message>
    <message>
        <source>Slides smoothly to a point, taking the time you choose.</source>
        <translation>تنقل الكائن بسلاسة إلى نقطة، في الزمن الذي تختاره.</translation>
    </message>
    <message>
        <source>Points the sprite: 0 is up, 90 is right, 180 is down and -90 is left.</source>
        <translation>توجّه الكائن: 0 للأعلى، و90 لليمين، و180 للأسفل، و ‎-90 لليسار.</translation>
    </message>
    <message>
        <source>Turns the sprite to face the mouse or another sprite.</source>
        <translation>تدير الكائن ليواجه الفأرة أو كائنًا آخر.</translation>
    </message>
    <message>
        <source>Moves the sprite right, or left if the number is negative.</source>
        <translation>تحرّك الكائن يمينًا، أو يسارًا إذا كان العدد سالبًا.</translation>
    </message>
    <message>
        <source>Puts the sprite this far across, from -240 at the left to 240 at the right.</source>
        <translation>تحدد موضع الكائن أفقيًا، من ‎-240 في اليسار إلى 240 في اليمين.</translation>
    </message>
    <message>
        <source>Moves the sprite up, or down if the number is negative.</source>
        <translation>تحرّك الكائن إلى أعلى، أو إلى أسفل إذا كان العدد سالبًا.</translation>
    </message>
    <message>
        <source>Puts the sprite this high, from -180 at the bottom to 180 at the top.</source>
        <translation>تحدد ارتفاع الكائن، من ‎-180 في الأسفل إلى 180 في الأعلى.</translation>
    </message>
    <message>
        <source>Turns the sprite back if it is touching the edge of the stage.</source>
        <translation>تجعل الكائن يرتد إذا لامس حافة المنصة.</translation>
    </message>
    <message>
        <source>Chooses whether the costume spins, flips or stays still when the sprite turns.</source>
        <translation>تحدد هل يدور المظهر أم ينقلب أم يبقى ثابتًا عندما يستدير الكائن.</translation>
    </message>
    <message>
        <source>How far the sprite is to the right of the middle.</source>
        <translation>بُعد الكائن عن الوسط نحو اليمين.</translation>
    </message>
    <message>
        <source>How far the sprite is above the middle.</source>
        <translation>بُعد الكائن عن الوسط نحو الأعلى.</translation>
    </message>
    <message>
        <source>Which way the sprite is pointing, in degrees.</source>
        <translation>الاتجاه الذي يشير إليه الكائن، بالدرجات.</translation>
    </message>
    <message>
        <source>Hits a drum, then waits for some beats.</source>
        <translation>تقرع طبلًا، ثم تنتظر عددًا من وحدات الإيقاع.</translation>
    </message>
    <message>
        <source>Stays quiet for some beats.</source>
        <translation>تصمت عددًا من وحدات الإيقاع.</translation>
    </message>
    <message>
        <source>Plays a note. 60 is middle C, and bigger numbers are higher.</source>
        <translation>تعزف نغمة. العدد 60 هو «دو» الوسطى، والأعداد الأكبر نغمات أحدّ.</translation>
    </message>
    <message>
        <source>Picks the instrument that plays this sprite&apos;s notes.</source>
        <translation>تختار الآلة التي تعزف نغمات هذا الكائن.</translation>
    </message>
    <message>
        <source>Sets how many beats there are in a minute.</source>
        <translation>تحدد عدد وحدات الإيقاع في الدقيقة.</translation>
    </message>
    <message>
        <source>Makes the music faster, or slower if the number is negative.</source>
        <translation>تسرّع الموسيقى، أو تبطئها إذا كان العدد سالبًا.</translation>
    </message>
    <message>
        <source>How many beats there are in a minute.</source>
        <translation>عدد وحدات الإيقاع في الدقيقة.</translation>
    </message>
    <message>
        <source>From early Scratch: hits a drum that is picked by its MIDI number.</source>
        <translation>من بدايات Scratch: تقرع طبلًا تختاره برقمه في MIDI.</translation>
    </message>
    <message>
        <source>From early Scratch: picks an instrument by its MIDI number.</source>
        <translation>من بدايات Scratch: تختار آلة برقمها في MIDI.</translation>
    </message>
    <message>
        <source>The blocks below say what your own block does.</source>
        <translation>اللبنات التي تحتها تحدد ما تفعله لبنتك.</translation>
    </message>
    <message>
        <source>Runs the blocks under this block&apos;s define hat.</source>
        <translation>تشغّل اللبنات التي تحت «عرِّف» الخاصة بهذه اللبنة.</translation>
    </message>
    <message>
        <source>The number or text that was put into your own block.</source>
        <translation>العدد أو النص الذي وُضع في لبنتك.</translation>
    </message>
    <message>
        <source>The true or false that was put into your own block.</source>
        <translation>القيمة «صحيح» أو «خطأ» التي وُضعت في لبنتك.</translation>
    </message>
    <message>
        <source>Adds two numbers.</source>
        <translation>تجمع عددين.</translation>
    </message>
    <message>
        <source>Takes the second number away from the first.</source>
        <translation>تطرح العدد الثاني من الأول.</translation>
    </message>
    <message>
        <source>Multiplies two numbers.</source>
        <translation>تضرب عددين.</translation>
    </message>
    <message>
        <source>Divides the first number by the second.</source>
        <translation>تقسم العدد الأول على الثاني.</translation>
    </message>
    <message>
        <source>A surprise number between these two. Write 1.0 to get decimals too.</source>
        <translation>عدد عشوائي بين هذين العددين. اكتب 1.0 لتحصل على كسور عشرية أيضًا.</translation>
    </message>
    <message>
        <source>True if the first is bigger than the second.</source>
        <translation>صحيح إذا كان الأول أكبر من الثاني.</translation>
    </message>
    <message>
        <source>True if the first is smaller than the second.</source>
        <translation>صحيح إذا كان الأول أصغر من الثاني.</translation>
    </message>
    <message>
        <source>True if both are the same. Capital letters make no difference.</source>
        <translation>صحيح إذا تساوى الاثنان. لا فرق بين الحروف اللاتينية الكبيرة والصغيرة.</translation>
    </message>
    <message>
        <source>True only if both are true.</source>
        <translation>صحيح فقط إذا كان كلاهما صحيحًا.</translation>
    </message>
    <message>
        <source>True if one or both are true.</source>
        <translation>صحيح إذا كان أحدهما أو كلاهما صحيحًا.</translation>
    </message>
    <message>
        <source>Turns true into false, and false into true.</source>
        <translation>تقلب الصحيح إلى خطأ، والخطأ إلى صحيح.</translation>
    </message>
    <message>
        <source>Sticks two pieces of text together.</source>
        <translation>تربط نصين معًا.</translation>
    </message>
    <message>
        <source>One letter of some text. The first is number 1.</source>
        <translation>حرف واحد من نص. الأول رقمه 1.</translation>
    </message>
    <message>
        <source>How many letters some text has, counting spaces.</source>
        <translation>عدد حروف النص، مع المسافات.</translation>
    </message>
    <message>
        <source>True if the second text is somewhere inside the first.</source>
        <translation>صحيح إذا كان النص الثاني موجودًا داخل الأول.</translation>
    </message>
    <message>
        <source>What is left over when the first number is divided by the second.</source>
        <translation>ما يبقى بعد قسمة العدد الأول على الثاني.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>أقرب عدد صحيح.</translation>
    </message>
    <message>
        <source>Works out a square root, a sine or another function. Angles are in degrees.</source>
        <translation>تحسب الجذر التربيعي أو الجيب أو دالة أخرى. الزوايا بالدرجات.</translation>
    </message>
    <message>
        <source>Rubs out every pen line and stamp.</source>
        <translation>تمسح كل خطوط القلم والطبعات.</translation>
    </message>
    <message>
        <source>Prints a picture of the sprite on the stage.</source>
        <translation>تطبع صورة الكائن على المنصة.</translation>
    </message>
    <message>
        <source>Makes the sprite draw a line wherever it goes.</source>
        <translation>تجعل الكائن يرسم خطًا أينما ذهب.</translation>
    </message>
    <message>
        <source>Makes the sprite stop drawing.</source>
        <translation>تجعل الكائن يتوقف عن الرسم.</translation>
    </message>
    <message>
        <source>Picks the colour that the pen draws with.</source>
        <translation>تختار اللون الذي يرسم به القلم.</translation>
    </message>
    <message>
        <source>Changes the pen&apos;s colour, or how rich, bright or see-through it is.</source>
        <translation>تغيّر لون القلم أو إشباعه أو سطوعه أو شفافيته.</translation>
    </message>
    <message>
        <source>Sets the pen&apos;s colour, or how rich, bright or see-through it is, from 0 to 100.</source>
        <translation>تحدد لون القلم أو إشباعه أو سطوعه أو شفافيته، من 0 إلى 100.</translation>
    </message>
    <message>
        <source>Makes the line thicker, or thinner if the number is negative.</source>
        <translation>تجعل الخط أسمك، أو أرفع إذا كان العدد سالبًا.</translation>
    </message>
    <message>
        <source>Sets how thick the line is.</source>
        <translation>تحدد سُمك الخط.</translation>
    </message>
    <message>
        <source>From Scratch 2: sets how light the pen is, from 0 to 100.</source>
        <translation>من Scratch 2: تحدد كم يكون لون القلم فاتحًا، من 0 إلى 100.</translation>
    </message>
    <message>
        <source>From Scratch 2: makes the pen lighter or darker.</source>
        <translation>من Scratch 2: تجعل لون القلم أفتح أو أغمق.</translation>
    </message>
    <message>
        <source>From Scratch 2: picks a colour of the rainbow, from 0 to 200.</source>
        <translation>من Scratch 2: تختار لونًا من ألوان قوس قزح، من 0 إلى 200.</translation>
    </message>
    <message>
        <source>From Scratch 2: moves the pen&apos;s colour along the rainbow.</source>
        <translation>من Scratch 2: تنقل لون القلم بين ألوان قوس قزح.</translation>
    </message>
    <message>
        <source>True if the sprite is touching the mouse, the edge or another sprite.</source>
        <translation>صحيح إذا كان الكائن يلامس الفأرة أو الحافة أو كائنًا آخر.</translation>
    </message>
    <message>
        <source>True if the sprite is touching this colour.</source>
        <translation>صحيح إذا كان الكائن يلامس هذا اللون.</translation>
    </message>
    <message>
        <source>True if the first colour, on this sprite, is touching the second colour.</source>
        <translation>صحيح إذا كان اللون الأول في هذا الكائن يلامس اللون الثاني.</translation>
    </message>
    <message>
        <source>How many steps it is to the mouse or to the center of another sprite.</source>
        <translation>عدد الخطوات إلى الفأرة أو إلى مركز كائن آخر.</translation>
    </message>
    <message>
        <source>Asks a question and waits for someone to type an answer.</source>
        <translation>تطرح سؤالًا وتنتظر أن يكتب أحد الإجابة.</translation>
    </message>
    <message>
        <source>What was typed for the last question.</source>
        <translation>ما كُتب جوابًا عن آخر سؤال.</translation>
    </message>
    <message>
        <source>True while this key is held down.</source>
        <translation>صحيح ما دام هذا المفتاح مضغوطًا.</translation>
    </message>
    <message>
        <source>True while the mouse button is held down.</source>
        <translation>صحيح ما دام زر الفأرة مضغوطًا.</translation>
    </message>
    <message>
        <source>How far the mouse is to the right of the middle.</source>
        <translation>بُعد الفأرة عن الوسط نحو اليمين.</translation>
    </message>
    <message>
        <source>How far the mouse is above the middle.</source>
        <translation>بُعد الفأرة عن الوسط نحو الأعلى.</translation>
    </message>
    <message>
        <source>Chooses whether a player can drag the sprite in full screen.</source>
        <translation>تحدد هل يستطيع اللاعب سحب الكائن في وضع ملء الشاشة.</translation>
    </message>
    <message>
        <source>How loud the room is. It is -1 when no microphone is listening.</source>
        <translation>شدة الضجيج في الغرفة. تكون ‎-1 إذا لم يكن هناك ميكروفون يعمل.</translation>
    </message>
    <message>
        <source>How many seconds have passed since the green flag or the last reset.</source>
        <translation>عدد الثواني منذ نقر العلم الأخضر أو منذ آخر تصفير.</translation>
    </message>
    <message>
        <source>Puts the timer back to 0.</source>
        <translation>تعيد المؤقت إلى 0.</translation>
    </message>
    <message>
        <source>Looks up something about another sprite or the stage.</source>
        <translation>تجلب معلومة عن كائن آخر أو عن المنصة.</translation>
    </message>
    <message>
        <source>A part of today&apos;s date or of the time right now.</source>
        <translation>جزء من تاريخ اليوم أو من الوقت الآن.</translation>
    </message>
    <message>
        <source>How many days have passed since the year 2000 began.</source>
        <translation>عدد الأيام منذ بداية عام 2000.</translation>
    </message>
    <message>
        <source>In Scratch, the name of the player. Here it is empty.</source>
        <translation>في Scratch هو اسم اللاعب. أما هنا فهو فارغ.</translation>
    </message>
    <message>
        <source>True if the loudness is more than 10.</source>
        <translation>صحيح إذا كان الضجيج أكثر من 10.</translation>
    </message>
    <message>
        <source>Plays a sound and waits for it to finish.</source>
        <translation>تشغّل صوتًا وتنتظر انتهاءه.</translation>
    </message>
    <message>
        <source>Starts a sound and goes straight on to the next block.</source>
        <translation>تشغّل صوتًا وتنتقل فورًا إلى اللبنة التالية.</translation>
    </message>
    <message>
        <source>Stops every sound that is playing.</source>
        <translation>توقف كل صوت يعمل الآن.</translation>
    </message>
    <message>
        <source>Makes sounds higher or lower, or moves them left or right.</source>
        <translation>تجعل الأصوات أحدّ أو أغلظ، أو تنقلها يسارًا أو يمينًا.</translation>
    </message>
    <message>
        <source>Sets how high sounds are, or which side they come from. 0 is normal.</source>
        <translation>تحدد طبقة الأصوات أو الجهة التي تأتي منها. القيمة العادية 0.</translation>
    </message>
    <message>
        <source>Turns off all sound effects.</source>
        <translation>تلغي كل المؤثرات الصوتية.</translation>
    </message>
    <message>
        <source>Makes sounds louder, or quieter if the number is negative.</source>
        <translation>ترفع شدة الصوت، أو تخفضها إذا كان العدد سالبًا.</translation>
    </message>
    <message>
        <source>Sets how loud sounds are, from 0 to 100.</source>
        <translation>تحدد شدة الصوت، من 0 إلى 100.</translation>
    </message>
    <message>
        <source>How loud this sprite&apos;s sounds are, from 0 to 100.</source>
        <translation>شدة أصوات هذا الكائن، من 0 إلى 100.</translation>
    </message>
    <message>
        <source>What this variable is holding now.</source>
        <translation>ما يحمله هذا المتغير الآن.</translation>
    </message>
    <message>
        <source>Puts a number or some text into a variable.</source>
        <translation>تضع عددًا أو نصًا في متغير.</translation>
    </message>
    <message>
        <source>Adds to a variable, or takes away if the number is negative.</source>
        <translation>تزيد المتغير، أو تنقصه إذا كان العدد سالبًا.</translation>
    </message>
    <message>
        <source>Shows a variable on the stage.</source>
        <translation>تُظهر متغيرًا على المنصة.</translation>
    </message>
    <message>
        <source>Stops showing a variable on the stage.</source>
        <translation>تخفي متغيرًا عن المنصة.</translation>
    </message>
    <message>
        <source>Begins a check, on a fresh run of the learner&apos;s project.</source>
        <translation>تبدأ فحصًا، بتشغيل جديد لمشروع الطالب.</translation>
    </message>
    <message>
        <source>Offers this hint if one of the expectations below it is missed. Several in a row are given one at a time.</source>
        <translation>تعرض هذا التلميح إذا لم يتحقق أحد التوقعات التي تحتها. التلميحات المتتالية تُعطى واحدًا واحدًا.</translation>
    </message>
    <message>
        <source>Fails the check unless this is true now. The text tells the learner what was expected.</source>
        <translation>يفشل الفحص إن لم يكن هذا صحيحًا الآن. يخبر النص الطالب بما كان متوقعًا.</translation>
    </message>
    <message>
        <source>Lets frames pass until this is true, and fails the check if that takes too long.</source>
        <translation>تترك الإطارات تمر حتى يصبح هذا صحيحًا، ويفشل الفحص إذا طال ذلك كثيرًا.</translation>
    </message>
    <message>
        <source>Lets frames pass, and fails the check if this is false in any of them.</source>
        <translation>تترك الإطارات تمر، ويفشل الفحص إذا كان هذا خطأ في أي منها.</translation>
    </message>
    <message>
        <source>Lets frames pass, and fails the check if this is true in any of them.</source>
        <translation>تترك الإطارات تمر، ويفشل الفحص إذا كان هذا صحيحًا في أي منها.</translation>
    </message>
    <message>
        <source>Runs the learner&apos;s project for this many frames. There are 30 in a second.</source>
        <translation>تشغّل مشروع الطالب هذا العدد من الإطارات. في الثانية 30 إطارًا.</translation>
    </message>
    <message>
        <source>Runs the learner&apos;s project until this is true. It never fails the check.</source>
        <translation>تشغّل مشروع الطالب حتى يصبح هذا صحيحًا. لا يفشل الفحص بسببها أبدًا.</translation>
    </message>
    <message>
        <source>Starts the learner&apos;s project again as it was handed in, to try another situation.</source>
        <translation>تبدأ مشروع الطالب من جديد كما سُلّم، لتجريب حالة أخرى.</translation>
    </message>
    <message>
        <source>Clicks the green flag again, keeping variables and positions as they are.</source>
        <translation>تنقر العلم الأخضر مرة أخرى، وتُبقي المتغيرات والمواضع كما هي.</translation>
    </message>
    <message>
        <source>Moves one of the learner&apos;s sprites. At the start of a run it wins over the learner&apos;s own start position.</source>
        <translation>تنقل أحد كائنات الطالب. في بداية التشغيل تتغلب على موضع البداية الذي اختاره الطالب.</translation>
    </message>
    <message>
        <source>Moves or turns a sprite. Its top and bottom are those of its picture, whatever the costume.</source>
        <translation>تنقل كائنًا أو تديره. أعلاه وأسفله هما أعلى صورته وأسفلها، أيًا كان المظهر.</translation>
    </message>
    <message>
        <source>Presses a key and keeps it down.</source>
        <translation>تضغط مفتاحًا وتبقيه مضغوطًا.</translation>
    </message>
    <message>
        <source>Lets go of a key.</source>
        <translation>تترك المفتاح.</translation>
    </message>
    <message>
        <source>Clicks the middle of a sprite, which takes one frame.</source>
        <translation>تنقر وسط كائن، ويستغرق ذلك إطارًا واحدًا.</translation>
    </message>
    <message>
        <source>Answers the question that the learner&apos;s project is asking.</source>
        <translation>تجيب عن السؤال الذي يطرحه مشروع الطالب.</translation>
    </message>
    <message>
        <source>Measures a sprite from how it moves, in steps and frames.</source>
        <translation>تقيس كائنًا من حركته، بالخطوات والإطارات.</translation>
    </message>
    <message>
        <source>How far a sprite has moved in the last few frames, up to 90.</source>
        <translation>كم تحرك الكائن في الإطارات الأخيرة، حتى 90 إطارًا.</translation>
    </message>
    <message>
        <source>From the top of the second sprite up to the bottom of the first. Below zero if it has sunk in.</source>
        <translation>من أعلى الكائن الثاني إلى أسفل الأول. تكون تحت الصفر إذا غاص فيه.</translation>
    </message>
    <message>
        <source>The room between two sprites in any direction. Below zero if they overlap.</source>
        <translation>الفراغ بين كائنين في أي اتجاه. يكون تحت الصفر إذا تداخلا.</translation>
    </message>
    <message>
        <source>From the middle of one sprite&apos;s picture to the middle of the other&apos;s.</source>
        <translation>من وسط صورة كائن إلى وسط صورة الآخر.</translation>
    </message>
    <message>
        <source>Where the second sprite is, seen from the first: 0 is above and 90 is to the right.</source>
        <translation>مكان الكائن الثاني كما يُرى من الأول: 0 فوقه، و90 على يمينه.</translation>
    </message>
    <message>
        <source>The text in a sprite&apos;s bubble.</source>
        <translation>النص الذي في فقاعة الكائن.</translation>
    </message>
    <message>
        <source>Stands for a clone wherever a sprite is asked for. The first one made is 1.</source>
        <translation>تمثّل نسخة حيثما يُطلب كائن. أول نسخة أُنشئت رقمها 1.</translation>
    </message>
    <message>
        <source>How many frames have passed since the green flag.</source>
        <translation>عدد الإطارات منذ نقر العلم الأخضر.</translation>
    </message>
    <message>
        <source>Gives a number a name, under which the learner is told it after a miss.</source>
        <translation>تعطي العدد اسمًا يظهر به للطالب إذا فشل الفحص.</translation>
    </message>
    <message>
        <source>Whether two numbers are close enough.</source>
        <translation>هل العددان متقاربان بما يكفي.</translation>
    </message>
    <message>
        <source>Whether two of the learner&apos;s sprites touch.</source>
        <translation>هل يتلامس كائنان من كائنات الطالب.</translation>
    </message>
    <message>
        <source>Whether a sprite or clone is there.</source>
        <translation>هل الكائن أو النسخة موجودان.</translation>
    </message>
    <message>
        <source>In Scratch, true if the computer is on the internet. In Windfall it is always false.</source>
        <translation>في Scratch: صحيح إذا كان الحاسوب متصلًا بالإنترنت. أما في Windfall فهو خطأ دائمًا.</translation>
    </message>
    <message>
        <source>Begins a check that earns nothing, but without which no marks count. It is for what the starter does already.</source>
        <translation>تبدأ فحصًا لا درجة له، لكن لا تُحسب أي درجة من دونه. وهو لما يفعله مشروع البداية أصلًا.</translation>
    </message>
    <message>
        <source>Drops the sprite from high up, and looks at every step of its fall.</source>
        <translation>تُسقط الكائن من مكان عالٍ، وتراقب كل خطوة في سقوطه.</translation>
    </message>
    <message>
        <source>Drops the sprite, and measures how much its y velocity changes in each frame.</source>
        <translation>تُسقط الكائن، وتقيس كم تتغير سرعته المتجهة y في كل إطار.</translation>
    </message>
    <message>
        <source>Drops the sprite several times, with the ground at other heights. It must stop there each time.</source>
        <translation>تُسقط الكائن عدة مرات، والأرضية على ارتفاعات مختلفة. يجب أن يتوقف عليها كل مرة.</translation>
    </message>
    <message>
        <source>Presses the key, with the ground at two heights. &quot;Only from&quot; also presses it in the air.</source>
        <translation>تضغط المفتاح، والأرضية على ارتفاعين. ومع «فقط من» تضغطه في الهواء أيضًا.</translation>
    </message>
    <message>
        <source>Drops the sprite, and measures how high it bounces.</source>
        <translation>تُسقط الكائن، وتقيس ارتفاع ارتداده.</translation>
    </message>
    <message>
        <source>Follows the first sprite round the second. A nudge tells gravity from a circle that is only drawn.</source>
        <translation>تتبع الكائن الأول حول الثاني. دفعة صغيرة تميّز الجاذبية من دائرة مرسومة فقط.</translation>
    </message>
    <message>
        <source>Follows every clone of the sprite for some seconds.</source>
        <translation>تتبع كل نسخة من الكائن بضع ثوانٍ.</translation>
    </message>
    <message>
        <source>Runs the project by itself and with each arrow key held. The middle of the sprite must never pass an edge.</source>
        <translation>تشغّل المشروع وحده، ثم مع ضغط كل مفتاح من الأسهم. يجب ألا يتجاوز وسط الكائن أي حافة.</translation>
    </message>
    <message>
        <source>Waits out a pause at the start, and undoes a late &quot;go to&quot;. It fails the check if the sprite never moves.</source>
        <translation>تنتظر انتهاء التوقف في البداية، وتلغي «اذهب إلى» المتأخرة. يفشل الفحص إن لم يتحرك الكائن أبدًا.</translation>
    </message>
    <message>
        <source>A hint that is passed over if the learner already has blocks like those in its mouth. An empty slot there stands for anything.</source>
        <translation>تلميح لا يُعرض إذا كانت عند الطالب لبنات مثل التي بداخله. الخانة الفارغة هناك تعني أي شيء.</translation>
    </message>
    <message>
        <source>Sets one of the learner&apos;s variables, as its slider would.</source>
        <translation>تحدد قيمة أحد متغيرات الطالب، كما يفعل شريط تمريره.</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>green flag</source>
        <translation>العلم الأخضر</translation>
    </message>
    <message>
        <source>right</source>
        <translation>يمينًا</translation>
    </message>
    <message>
        <source>left</source>
        <translation>يسارًا</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>السطر %1: %2</translation>
    </message>
</context>
<context>
    <name>Casting</name>
    <message>
        <source>Is &quot;%1&quot; or &quot;%2&quot; meant to be %3? These marks are for &quot;%1&quot;. The other gets %4.</source>
        <translation>أيهما يمثّل %3: «%1» أم «%2»؟ هذه الدرجات لـ «%1». والآخر ينال %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does what %2 should. These marks are for %2.</source>
        <translation>يفعل «%1» ما يجب أن يفعله %2. هذه الدرجات لـ %2.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>%1 never gets to this block, because the block above it starts a &quot;forever&quot; and waits for it to end. Should they be two scripts?</source>
        <translation>لا يصل %1 إلى هذه اللبنة أبدًا، لأن اللبنة التي فوقها تبدأ «كرِّر باستمرار» وتنتظر انتهاءها. هل يجب أن يكونا مقطعين؟</translation>
    </message>
    <message>
        <source>%1 waits here until it touches %2, but nothing moves it while it waits. Should a block from below be inside the loop?</source>
        <translation>ينتظر %1 هنا حتى يلامس %2، لكن لا شيء يحرّكه وهو ينتظر. هل يجب نقل لبنة من الأسفل إلى داخل الحلقة؟</translation>
    </message>
    <message>
        <source>%1 never gets past this block, because nothing can make its question come true. What should end it?</source>
        <translation>لا يتجاوز %1 هذه اللبنة أبدًا، لأنه لا شيء يجعل شرطها صحيحًا. ما الذي يجب أن ينهيها؟</translation>
    </message>
    <message>
        <source>This block turns &quot;%2&quot; of %1 round, from %3 to %4, and in the same bounce another one turns it back. Are both needed?</source>
        <translation>تعكس هذه اللبنة «%2» في %1 من %3 إلى %4، وفي الارتداد نفسه تعكسها لبنة أخرى من جديد. هل تلزم الاثنتان؟</translation>
    </message>
    <message>
        <source>At a bounce, &quot;%2&quot; of %1 goes from %3 to %4, so it leaves faster than it came. Can a real ball do that?</source>
        <translation>عند الارتداد تتغير قيمة «%2» في %1 من %3 إلى %4، فيرجع أسرع مما جاء. هل تستطيع كرة حقيقية ذلك؟</translation>
    </message>
    <message>
        <source>When %1 hits, &quot;%2&quot; goes from %3 to %4, so it only slows down and never turns round. Which sign should it have afterwards?</source>
        <translation>عندما يصطدم %1 تتغير قيمة «%2» من %3 إلى %4، فيبطئ فقط ولا يعكس اتجاهه. ما الإشارة التي يجب أن تكون لها بعد ذلك؟</translation>
    </message>
    <message>
        <source>%1 bounces once, but the next time it stops dead, although &quot;%2&quot; is %3. What is different the second time?</source>
        <translation>يرتد %1 مرة، لكنه في المرة التالية يتوقف تمامًا، مع أن قيمة «%2» هي %3. ما الذي اختلف في المرة الثانية؟</translation>
    </message>
    <message>
        <source>%1 always leaves the ground with &quot;%2&quot; at %4, however fast it came, so it bounces for ever. What should a bounce depend on?</source>
        <translation>يغادر %1 الأرضية دائمًا وقيمة «%2» هي %4، مهما كانت سرعة وصوله، فيرتد إلى الأبد. علامَ يجب أن يعتمد الارتداد؟</translation>
    </message>
    <message>
        <source>%1 looks only once whether something is pressed, and never again. What would make it keep on looking?</source>
        <translation>يتحقق %1 مرة واحدة فقط هل هناك شيء مضغوط، ولا يعيد ذلك. ما الذي يجعله يتحقق باستمرار؟</translation>
    </message>
    <message>
        <source>%1 looks only once whether it is touching something, at the very start. What would make it keep on looking?</source>
        <translation>يتحقق %1 مرة واحدة فقط، في البداية، هل يلامس شيئًا. ما الذي يجعله يتحقق باستمرار؟</translation>
    </message>
    <message>
        <source>%1 asks whether it is touching the colour %2, but no other sprite or backdrop has exactly that colour. Can you pick it from the stage with the dropper?</source>
        <translation>يسأل %1 هل يلامس اللون %2، لكن هذا اللون بالضبط ليس في أي كائن آخر أو خلفية. هل يمكنك أخذه من المنصة بالقطّارة؟</translation>
    </message>
    <message>
        <source>%1 waits for the timer to be exactly %2, but the timer jumps on by a thirtieth of a second at a time. Which question would still be true a moment later?</source>
        <translation>ينتظر %1 أن يساوي المؤقت %2 بالضبط، لكن المؤقت يقفز كل مرة جزءًا من ثلاثين من الثانية. أي شرط يبقى صحيحًا بعد لحظة؟</translation>
    </message>
    <message>
        <source>%1 waits for &quot;%2&quot; to be exactly %3, but it steps from %4 straight to %5. Which question would be true on the far side too?</source>
        <translation>ينتظر %1 أن تساوي قيمة «%2» %3 بالضبط، لكنها تقفز من %4 إلى %5 مباشرة. أي شرط يكون صحيحًا بعد تجاوز العدد أيضًا؟</translation>
    </message>
    <message>
        <source>The key makes &quot;%2&quot; %3, but this block of %1 sets it to 0 again before anything has moved. Which of the two should come last?</source>
        <translation>يجعل المفتاح قيمة «%2» تساوي %3، لكن هذه اللبنة في %1 تعيدها إلى 0 قبل أن يتحرك شيء. أيهما يجب أن يأتي أخيرًا؟</translation>
    </message>
    <message>
        <source>While the key is held, %1 jumps again and again in mid-air, so it can fly. What has to be true before a real jump?</source>
        <translation>ما دام المفتاح مضغوطًا، يقفز %1 في الهواء مرة بعد مرة، فيطير. ما الذي يجب أن يتحقق قبل قفزة حقيقية؟</translation>
    </message>
    <message>
        <source>A script that nothing starts</source>
        <translation>مقطع لا يبدؤه شيء</translation>
    </message>
    <message>
        <source>A variable&apos;s name typed as a word</source>
        <translation>اسم متغير مكتوب ككلمة</translation>
    </message>
    <message>
        <source>&quot;Touching&quot; left on the mouse pointer</source>
        <translation>لبنة «ملامس لـ» متروكة على مؤشر الفأرة</translation>
    </message>
    <message>
        <source>A colour that is nowhere on the stage</source>
        <translation>لون غير موجود على المنصة</translation>
    </message>
    <message>
        <source>A message that nobody receives or sends</source>
        <translation>رسالة لا يتلقاها أو لا يرسلها أحد</translation>
    </message>
    <message>
        <source>A key or touch that is tested only once</source>
        <translation>مفتاح أو تلامس يُختبر مرة واحدة فقط</translation>
    </message>
    <message>
        <source>Blocks after a loop that never ends</source>
        <translation>لبنات بعد حلقة لا تنتهي</translation>
    </message>
    <message>
        <source>Infinity or NaN</source>
        <translation>لا نهاية (Infinity) أو ليس عددًا (NaN)</translation>
    </message>
    <message>
        <source>Clones that share one velocity</source>
        <translation>نسخ تتشارك سرعة متجهة واحدة</translation>
    </message>
    <message>
        <source>A velocity that moves nothing</source>
        <translation>سرعة متجهة لا تحرّك شيئًا</translation>
    </message>
    <message>
        <source>A velocity that is set anew in every round</source>
        <translation>سرعة متجهة يُعاد ضبطها في كل تكرار</translation>
    </message>
    <message>
        <source>Gravity with the wrong sign</source>
        <translation>جاذبية بإشارة خاطئة</translation>
    </message>
    <message>
        <source>A number that &quot;=&quot; waits for is stepped over</source>
        <translation>قفز فوق العدد الذي تنتظره «=»</translation>
    </message>
    <message>
        <source>A sprite that passes through what it tests for</source>
        <translation>كائن يخترق ما يختبر ملامسته</translation>
    </message>
    <message>
        <source>A sprite that is stuck in the ground</source>
        <translation>كائن عالق في الأرضية</translation>
    </message>
    <message>
        <source>A bounce that no ball would make</source>
        <translation>ارتداد لا تفعله أي كرة</translation>
    </message>
    <message>
        <source>A fall that does not end on the ground</source>
        <translation>سقوط لا ينتهي على الأرضية</translation>
    </message>
    <message>
        <source>A velocity that grows while the sprite stands</source>
        <translation>سرعة متجهة تكبر والكائن واقف</translation>
    </message>
    <message>
        <source>A velocity that the green flag does not reset</source>
        <translation>سرعة متجهة لا يعيد العلم الأخضر ضبطها</translation>
    </message>
    <message>
        <source>A jump that is undone before it begins</source>
        <translation>قفزة تُلغى قبل أن تبدأ</translation>
    </message>
    <message>
        <source>A jump that works in the air too</source>
        <translation>قفزة تعمل في الهواء أيضًا</translation>
    </message>
    <message>
        <source>A move between working out a pull and using it</source>
        <translation>حركة بين حساب الجذب واستخدامه</translation>
    </message>
    <message>
        <source>Motion without a loop</source>
        <translation>حركة بلا حلقة</translation>
    </message>
    <message>
        <source>Motion that gravity would not make</source>
        <translation>حركة لا تصنعها الجاذبية</translation>
    </message>
    <message>
        <source>%1 waits for the message &quot;%2&quot;, but no script sends it. Which script should?</source>
        <translation>ينتظر %1 الرسالة «%2»، لكن لا يرسلها أي مقطع. أي مقطع يجب أن يرسلها؟</translation>
    </message>
    <message>
        <source>%1 sends the message &quot;%2&quot;, but no script receives it. Which sprite should be listening?</source>
        <translation>يرسل %1 الرسالة «%2»، لكن لا يتلقاها أي مقطع. أي كائن يجب أن يتلقاها؟</translation>
    </message>
    <message>
        <source>%1 falls right through %2, and only the edge of the stage stops it. How could it find out that it has landed?</source>
        <translation>يسقط %1 مخترقًا %2، ولا توقفه إلا حافة المنصة. كيف يعرف أنه هبط؟</translation>
    </message>
    <message>
        <source>%1 keeps moving towards the middle of %2, and ends up inside it. When should it stop falling?</source>
        <translation>يظل %1 يتحرك نحو وسط %2 حتى يصير داخله. متى يجب أن يتوقف عن السقوط؟</translation>
    </message>
    <message>
        <source>%1 goes back up by %3 here, and is left hanging in the air above %2. How far does it need to go back?</source>
        <translation>يرجع %1 هنا إلى أعلى بمقدار %3، فيبقى معلقًا في الهواء فوق %2. كم يحتاج أن يرجع؟</translation>
    </message>
    <message>
        <source>%1 falls only until it first touches %2. After that it can walk off into the air, and nothing pulls it back. Does gravity ever stop?</source>
        <translation>يسقط %1 فقط حتى يلامس %2 أول مرة. بعدها يستطيع المشي في الهواء، ولا شيء يجذبه. هل تتوقف الجاذبية يومًا؟</translation>
    </message>
    <message>
        <source>%1 works out the pull, then moves, and only then changes &quot;%2&quot;. So every step uses an old velocity, and lands a little too far out. Which order would be better?</source>
        <translation>يحسب %1 الجذب، ثم يتحرك، وبعد ذلك فقط يغيّر «%2». فكل خطوة تستخدم سرعة متجهة قديمة، وتنتهي أبعد قليلًا مما يجب. أي ترتيب أفضل؟</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; is typed as a word, so it is only letters and not the variable&apos;s number. Where is the round block called &quot;%2&quot;?</source>
        <translation>في %1 كُتب «%2» ككلمة، فهو مجرد حروف وليس العدد الذي في المتغير. أين اللبنة المستديرة التي اسمها «%2»؟</translation>
    </message>
    <message>
        <source>This run begins with &quot;%2&quot; at %3 and ends with it at %4, and the next green flag will begin there. What should %1 do with it at the start?</source>
        <translation>يبدأ هذا التشغيل وقيمة «%2» هي %3 وينتهي وهي %4، ومنها سيبدأ العلم الأخضر في المرة التالية. ماذا يجب أن يفعل بها %1 في البداية؟</translation>
    </message>
    <message>
        <source>There are no scripts yet, so nothing happens. Which block could start one?</source>
        <translation>لا توجد مقاطع بعد، فلا يحدث شيء. أي لبنة يمكن أن تبدأ مقطعًا؟</translation>
    </message>
    <message>
        <source>%1 has a block of its own called &quot;%2&quot;, but no script uses it. Where should it run?</source>
        <translation>عند %1 لبنة خاصة اسمها «%2»، لكن لا يستخدمها أي مقطع. أين يجب أن تعمل؟</translation>
    </message>
    <message>
        <source>These blocks of %1 never run, because there is no hat block on top of them. What should start them?</source>
        <translation>هذه اللبنات في %1 لا تعمل أبدًا، لأنه لا توجد فوقها لبنة بداية. ما الذي يجب أن يبدأها؟</translation>
    </message>
    <message>
        <source>%1 moves by &quot;%2&quot; only once, in the first frame. What would make it go on moving?</source>
        <translation>يتحرك %1 بمقدار «%2» مرة واحدة فقط، في الإطار الأول. ما الذي يجعله يواصل الحركة؟</translation>
    </message>
    <message>
        <source>All the blocks of %1 are done in the first frame, so nobody sees it move. What would make it take step after step?</source>
        <translation>تنتهي كل لبنات %1 في الإطار الأول، فلا يراه أحد يتحرك. ما الذي يجعله يتحرك خطوة بعد خطوة؟</translation>
    </message>
    <message>
        <source>In frame %2, &quot;%3&quot; of %1 has grown so large that it becomes %4. What keeps making it bigger?</source>
        <translation>في الإطار %2 كبرت قيمة «%3» في %1 حتى صارت %4. ما الذي يزيدها باستمرار؟</translation>
    </message>
    <message>
        <source>In frame %2, this block of %1 gives %3, which is no number that can be used. What number goes into it there?</source>
        <translation>في الإطار %2 تعطي هذه اللبنة في %1 النتيجة %3، وهي ليست عددًا يمكن استخدامه. ما العدد الذي يدخل فيها حينها؟</translation>
    </message>
    <message>
        <source>In frame %2, this block of %1 divides by 0 and gives %3. Why is its second number 0 there?</source>
        <translation>في الإطار %2 تقسم هذه اللبنة في %1 على 0 فتعطي %3. لماذا يكون عددها الثاني 0 حينها؟</translation>
    </message>
    <message>
        <source>In frame %4, %1 goes %3 steps at once and jumps right over %2, so it is never seen touching it. How could it look more often on the way?</source>
        <translation>في الإطار %4 يقطع %1 مسافة %3 خطوة دفعة واحدة ويتخطى %2، فلا يُرى وهو يلامسه. كيف يتحقق مرات أكثر في طريقه؟</translation>
    </message>
    <message>
        <source>%1 goes %3 steps at once, so it touches %2 only by luck: from a slightly different height it would jump right over it. How could it look more often on the way?</source>
        <translation>يقطع %1 مسافة %3 خطوة دفعة واحدة، فيلامس %2 بالحظ فقط: ولو اختلف الارتفاع قليلًا لتخطّاه. كيف يتحقق مرات أكثر في طريقه؟</translation>
    </message>
    <message>
        <source>All the clones of %1 change the same &quot;%2&quot;, because it is a variable for all sprites. How could each clone have one of its own?</source>
        <translation>كل نسخ %1 تغيّر المتغير نفسه «%2»، لأنه متغير لكل الكائنات. كيف يصير لكل نسخة متغيرها؟</translation>
    </message>
    <message>
        <source>%2 stands still, but &quot;%3&quot; keeps growing, from %4 to %5 in less than a second. What should a velocity be while something stands?</source>
        <translation>يقف %2 ساكنًا، لكن قيمة «%3» تظل تكبر، من %4 إلى %5 في أقل من ثانية. كم يجب أن تكون السرعة المتجهة لشيء واقف؟</translation>
    </message>
    <message>
        <source>%1 is still inside %2 in the frame after its bounce, so &quot;%3&quot; is turned round again and again. How could it get out first?</source>
        <translation>يبقى %1 داخل %2 في الإطار التالي لارتداده، فتنعكس قيمة «%3» مرة بعد مرة. كيف يخرج أولًا؟</translation>
    </message>
    <message>
        <source>%1 sinks slowly into %2. This block stops it, but in every frame gravity moves it down a little again. What could push it back out?</source>
        <translation>يغوص %1 ببطء في %2. هذه اللبنة توقفه، لكن الجاذبية تنزله قليلًا في كل إطار. ما الذي يمكن أن يدفعه إلى الخارج؟</translation>
    </message>
    <message>
        <source>%1 should climb out here, but it repeats until it touches %2, and it is touching already. When should the climbing stop?</source>
        <translation>يجب أن يصعد %1 هنا ليخرج، لكنه يكرر حتى يلامس %2، وهو يلامسه أصلًا. متى يجب أن يتوقف الصعود؟</translation>
    </message>
    <message>
        <source>%1 glides down to a fixed height at one speed, whether %2 is there or not. What does a real fall do, and what ends it?</source>
        <translation>ينزلق %1 إلى ارتفاع ثابت بسرعة واحدة، سواء أكان %2 هناك أم لا. كيف يكون السقوط الحقيقي، وما الذي ينهيه؟</translation>
    </message>
    <message>
        <source>%1 falls at %2 steps a frame, and then all at once at %3. Does a real fall have two speeds?</source>
        <translation>يسقط %1 بسرعة %2 خطوة في الإطار، ثم فجأة بسرعة %3. هل للسقوط الحقيقي سرعتان؟</translation>
    </message>
    <message>
        <source>The whole fall of %1 happens in one frame, so nobody sees it. Which part should run without screen refresh, and which should not?</source>
        <translation>يحدث سقوط %1 كله في إطار واحد، فلا يراه أحد. أي جزء يجب تنفيذه دون تحديث الشاشة، وأي جزء لا؟</translation>
    </message>
    <message>
        <source>The jump of %1 ends with a snap of %2 steps, where no other step is longer than %3. Do its steps up and its steps down add up to the same?</source>
        <translation>تنتهي قفزة %1 بنقلة مفاجئة طولها %2 خطوة، ولا تزيد أي خطوة أخرى على %3. هل مجموع خطوات الصعود يساوي مجموع خطوات النزول؟</translation>
    </message>
    <message>
        <source>%1 asks whether it is touching the mouse-pointer, and nothing else can stop its fall. What should it land on? Look at the little menu in this block.</source>
        <translation>يسأل %1 هل يلامس مؤشر الفأرة، ولا شيء غيره يوقف سقوطه. علامَ يجب أن يهبط؟ انظر إلى القائمة الصغيرة في هذه اللبنة.</translation>
    </message>
    <message>
        <source>%1 sets &quot;%2&quot; back to %3 in every round of the loop, so it can never build up. When should that happen?</source>
        <translation>يعيد %1 قيمة «%2» إلى %3 في كل تكرار للحلقة، فلا تكبر أبدًا. متى يجب أن يحدث ذلك؟</translation>
    </message>
    <message>
        <source>%1 keeps changing &quot;%2&quot;, but no block moves by it. Which block should use it?</source>
        <translation>يغيّر %1 قيمة «%2» باستمرار، لكن لا لبنة تحرّكه بمقدارها. أي لبنة يجب أن تستخدمها؟</translation>
    </message>
    <message>
        <source>%1 uses &quot;%2&quot; as a place to be. Is a velocity a place, or how far to move in each frame?</source>
        <translation>يستخدم %1 قيمة «%2» كأنها موضع. هل السرعة المتجهة موضع، أم مقدار الحركة في كل إطار؟</translation>
    </message>
    <message>
        <source>%1 goes up and sticks at the top of the stage. In Scratch a bigger y is higher, so which sign makes things fall?</source>
        <translation>يصعد %1 ويعلق في أعلى المنصة. في Scratch كلما كبر الموضع ص زاد الارتفاع، فأي إشارة تجعل الأشياء تسقط؟</translation>
    </message>
    <message>
        <source>This block of %1 makes &quot;%2&quot; bigger, not smaller: it goes from %3 to %4. Should it change the variable, or set it?</source>
        <translation>هذه اللبنة في %1 تكبّر قيمة «%2» ولا تصغّرها: فتنتقل من %3 إلى %4. هل المطلوب تغيير المتغير بمقدار، أم جعله مساويًا لقيمة؟</translation>
    </message>
    <message>
        <source>A velocity that is added to itself</source>
        <translation>سرعة متجهة تُضاف إلى نفسها</translation>
    </message>
    <message>
        <source>A sprite or picture that is not there</source>
        <translation>كائن أو صورة غير موجودة</translation>
    </message>
    <message>
        <source>%1 looks for the sprite &quot;%2&quot;, but this project has none of that name. Which sprite should it be?</source>
        <translation>يبحث %1 عن الكائن «%2»، لكن لا يوجد في هذا المشروع كائن بهذا الاسم. أي كائن تقصد؟</translation>
    </message>
    <message>
        <source>%1 asks for the picture &quot;%2&quot;, but there is none of that name. Which one should it be?</source>
        <translation>يطلب %1 الصورة «%2»، لكن لا توجد صورة بهذا الاسم. أي صورة تقصد؟</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>[OPTIONS]</source>
        <translation>[الخيارات]</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>يفتح المحرر.</translation>
    </message>
    <message>
        <source>Explains one command.</source>
        <translation>يشرح أمرًا واحدًا.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>يطبع رقم الإصدار.</translation>
    </message>
    <message>
        <source>Windfall: snap Scratch blocks together and study gravity.</source>
        <translation>برنامج Windfall: ركّب لبنات Scratch وادرس الجاذبية.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>الاستخدام: %1</translation>
    </message>
    <message>
        <source>--%1 is given twice.</source>
        <translation>الخيار --%1 مذكور مرتين.</translation>
    </message>
    <message>
        <source>--%1 needs a value after it.</source>
        <translation>يحتاج الخيار --%1 إلى قيمة بعده.</translation>
    </message>
    <message>
        <source>Something is missing. Usage: %1.</source>
        <translation>ينقص شيء. الاستخدام: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one word too many.</source>
        <translation>الكلمة «%1» زائدة.</translation>
    </message>
    <message>
        <source>%1 See &quot;windfall %2 --help&quot;.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1 راجع «windfall %2 --help».</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;. See &quot;windfall --help&quot;.</source>
        <translation>لا يوجد خيار «%1». راجع «windfall --help».</translation>
    </message>
    <message>
        <source>The editor opens one project and takes no options. See &quot;windfall --help&quot;.</source>
        <translation>يفتح المحرر مشروعًا واحدًا ولا يقبل خيارات. راجع «windfall --help».</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>لا يوجد ملف اسمه «%1».</translation>
    </message>
    <message>
        <source>There is no command, file or example called &quot;%1&quot;. See &quot;windfall --help&quot;.</source>
        <translation>لا يوجد أمر أو ملف أو مثال اسمه «%1». راجع «windfall --help».</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>تحذير: %1</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; must end in .sb3 or .txt.</source>
        <translation>يجب أن ينتهي الاسم «%1» بـ ‎.sb3 أو ‎.txt.</translation>
    </message>
    <message>
        <source>Saves a project as .sb3 or as script text.</source>
        <translation>يحفظ المشروع بصيغة ‎.sb3 أو كنص مقاطع.</translation>
    </message>
    <message>
        <source>Lists the bundled examples.</source>
        <translation>يسرد الأمثلة المرفقة.</translation>
    </message>
    <message>
        <source>The name at the start of each line can stand for a project file.</source>
        <translation>يمكن استخدام الاسم الذي في أول كل سطر بدل ملف مشروع.</translation>
    </message>
    <message>
        <source>After the exercise, name a file that ends in .exercise.</source>
        <translation>بعد التمرين، اذكر اسم ملف ينتهي بـ ‎.exercise.</translation>
    </message>
    <message>
        <source>Lists the bundled exercises.</source>
        <translation>يسرد التمارين المرفقة.</translation>
    </message>
    <message>
        <source>With NAME and FILE, saves the teacher&apos;s copy of one, to change in the editor.</source>
        <translation>مع NAME و FILE، يحفظ نسخة المعلم من أحدها لتعديلها في المحرر.</translation>
    </message>
    <message>
        <source>Only one report can go to standard output.</source>
        <translation>يمكن إرسال تقرير واحد فقط إلى المخرج القياسي.</translation>
    </message>
    <message>
        <source>The exercise &quot;%1&quot; has no checks.</source>
        <translation>ليس للتمرين «%1» فحوص.</translation>
    </message>
    <message>
        <source>There is nothing to mark in &quot;%1&quot;.</source>
        <translation>لا يوجد ما يُصحَّح في «%1».</translation>
    </message>
    <message>
        <source>Marks submissions.</source>
        <translation>يصحح الأعمال المسلّمة.</translation>
    </message>
    <message>
        <source>EXERCISE is an .exercise file or the name of a bundled one.
A zip of submissions counts as a folder.</source>
        <translation>التمرين EXERCISE ملف ‎.exercise أو اسم تمرين مرفق.
يُعامل ملف zip للأعمال المسلّمة كمجلد.</translation>
    </message>
    <message>
        <source>Writes a report with a picture of each stage.</source>
        <translation>يكتب تقريرًا فيه صورة لكل منصة.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is named twice and would be overwritten. Pick another name.</source>
        <translation>الملف «%1» مذكور مرتين وسيُكتب فوقه. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>يحتاج الخيار --%1 إلى عدد صحيح من %2 إلى %3، لا «%4».</translation>
    </message>
    <message>
        <source>--csv and --watch need each other, as in --csv fall.csv --watch Player.y.</source>
        <translation>الخياران --csv و --watch يُستخدمان معًا، مثل --csv fall.csv --watch Player.y.</translation>
    </message>
    <message>
        <source>--scale needs --csv and --watch.</source>
        <translation>يحتاج الخيار --scale إلى --csv و --watch.</translation>
    </message>
    <message>
        <source>--scale needs the pixels in a metre, from %1 to %2, not &quot;%3&quot;.</source>
        <translation>يحتاج الخيار --scale إلى عدد البكسلات في المتر، من %1 إلى %2، لا «%3».</translation>
    </message>
    <message>
        <source>Runs a project without a window.</source>
        <translation>يشغّل مشروعًا دون نافذة.</translation>
    </message>
    <message>
        <source>The same project, seed and input always give the same result.
&quot;-&quot; as an output file is standard output.</source>
        <translation>إذا لم يتغير المشروع والبذرة والمدخلات فالنتيجة واحدة دائمًا.
الرمز «-» مكان ملف الإخراج يعني المخرج القياسي.</translation>
    </message>
    <message>
        <source>Seed of the random numbers. Default: 1.</source>
        <translation>بذرة الأعداد العشوائية. الافتراضي: 1.</translation>
    </message>
    <message>
        <source>Keys, mouse and answers, as JSON.</source>
        <translation>المفاتيح والفأرة والإجابات، بصيغة JSON.</translation>
    </message>
    <message>
        <source>Write the state after every frame, as JSON Lines.</source>
        <translation>يكتب الحالة بعد كل إطار، بصيغة JSON Lines.</translation>
    </message>
    <message>
        <source>Write the state after the last frame.</source>
        <translation>يكتب الحالة بعد الإطار الأخير.</translation>
    </message>
    <message>
        <source>Write the stage after the last frame, as a PNG.</source>
        <translation>يكتب صورة المنصة بعد الإطار الأخير، بصيغة PNG.</translation>
    </message>
    <message>
        <source>Write what is watched after every frame, for a spreadsheet.</source>
        <translation>يكتب القيم المراقَبة بعد كل إطار، لجدول بيانات.</translation>
    </message>
    <message>
        <source>A variable, or x, y, &quot;y velocity&quot;, speed, ... May be repeated.</source>
        <translation>متغير، أو x, y, &quot;y velocity&quot;, speed وغيرها. يمكن تكراره.</translation>
    </message>
    <message>
        <source>Measure in metres and seconds, with this many pixels in a metre.</source>
        <translation>يقيس بالأمتار والثواني، بهذا العدد من البكسلات في المتر.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not read whole, so it is not replaced. Pick another name for the new file.</source>
        <translation>لم يُقرأ «%1» كاملًا، لذلك لن يُستبدل. اختر اسمًا آخر للملف الجديد.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds work that would be lost. Pick another name, or delete it first.</source>
        <translation>في «%1» عمل سيضيع. اختر اسمًا آخر، أو احذفه أولًا.</translation>
    </message>
    <message>
        <source>Standard output did not take the result. Is the disk full?</source>
        <translation>لم يقبل المخرج القياسي النتيجة. هل القرص ممتلئ؟</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds other work and would be overwritten. Is the name of the file to write missing?</source>
        <translation>في «%1» عمل آخر وسيُكتب فوقه. هل نسيت اسم الملف المراد كتابته؟</translation>
    </message>
    <message>
        <source>The run was cut off after %1 frames. Give --frames for another length.</source>
        <translation>قُطع التشغيل بعد %1 إطار. استخدم --frames لطول آخر.</translation>
    </message>
    <message>
        <source>Run exactly N frames. Default: until scripts and input end, at most 9000.</source>
        <translation>يشغّل N إطار بالضبط. الافتراضي: حتى تنتهي المقاطع والمدخلات، بحد أقصى 9000.</translation>
    </message>
    <message>
        <source>For spreadsheets that write 9,81: semicolons between the cells.</source>
        <translation>لجداول البيانات التي تكتب 9,81: فواصل منقوطة بين الخلايا.</translation>
    </message>
    <message>
        <source>--decimal-comma needs --csv.</source>
        <translation>يحتاج الخيار --decimal-comma إلى --csv.</translation>
    </message>
    <message>
        <source>--roster needs --gradebook.</source>
        <translation>يحتاج الخيار --roster إلى --gradebook.</translation>
    </message>
    <message>
        <source>Some names are not UTF-8, so their letters may be wrong. Give their encoding with --names-in, such as Big5, GBK or windows-1252.</source>
        <translation>بعض الأسماء ليست بترميز UTF-8، فقد تكون حروفها خاطئة. حدد ترميزها بالخيار --names-in، مثل Big5 أو GBK أو windows-1252.</translation>
    </message>
    <message>
        <source>Writes a row for each learner, for a spreadsheet.</source>
        <translation>يكتب صفًا لكل طالب، لجدول بيانات.</translation>
    </message>
    <message>
        <source>The class&apos;s names, as CSV. It shows who is missing.</source>
        <translation>أسماء طلاب الصف، بصيغة CSV. تبيّن من لم يسلّم.</translation>
    </message>
    <message>
        <source>The encoding of names that are not UTF-8, such as Big5.</source>
        <translation>ترميز الأسماء التي ليست UTF-8، مثل Big5.</translation>
    </message>
    <message>
        <source>Writes a row for each file, for a spreadsheet.</source>
        <translation>يكتب صفًا لكل ملف، لجدول بيانات.</translation>
    </message>
    <message>
        <source>Say which column to fit, as in --of y.</source>
        <translation>حدد العمود المراد مطابقته، مثل --of y.</translation>
    </message>
    <message>
        <source>Say what to fit: --model line or --model parabola.</source>
        <translation>حدد شكل المطابقة: --model line أو --model parabola.</translation>
    </message>
    <message>
        <source>--%1 needs a number, not &quot;%2&quot;.</source>
        <translation>يحتاج الخيار --%1 إلى عدد، لا «%2».</translation>
    </message>
    <message>
        <source>--from must not be larger than --to.</source>
        <translation>يجب ألا يكون --from أكبر من --to.</translation>
    </message>
    <message>
        <source>%1 Choose one with --against.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1 اختر واحدًا بالخيار --against.</translation>
    </message>
    <message>
        <source>The model needs %1 rows with different numbers under &quot;%2&quot;, none of them huge. Rows in range: %3.</source>
        <translation>يحتاج النموذج إلى %1 من الصفوف بأعداد مختلفة تحت «%2»، ليس فيها عدد ضخم. الصفوف ضمن المدى: %3.</translation>
    </message>
    <message>
        <source>Nothing can be fitted to &quot;%1&quot;. %2</source>
        <extracomment>%2 is a whole sentence that calls the file &quot;it&quot;.</extracomment>
        <translation>لا يمكن مطابقة شيء مع الملف «%1». %2</translation>
    </message>
    <message>
        <source>Fits a line or a parabola to measurements.</source>
        <translation>يطابق خطًا مستقيمًا أو قطعًا مكافئًا مع القياسات.</translation>
    </message>
    <message>
        <source>FILE is a table from Tracker, phyphox, Vernier, PASCO, a spreadsheet or &quot;windfall run&quot;.
It prints JSON with the points used and the coefficients, lowest power first.</source>
        <translation>الملف FILE جدول من Tracker أو phyphox أو Vernier أو PASCO أو جدول بيانات أو «windfall run».
يطبع JSON فيه النقاط المستخدمة والمعاملات، بدءًا بأصغر أُس.</translation>
    </message>
    <message>
        <source>The column to fit. Its unit may be left out.</source>
        <translation>العمود المراد مطابقته. يمكن ترك وحدته.</translation>
    </message>
    <message>
        <source>The column for x. Default: the time.</source>
        <translation>عمود x. الافتراضي: الزمن.</translation>
    </message>
    <message>
        <source>Either &quot;line&quot; or &quot;parabola&quot;.</source>
        <translation>إما «line» وإما «parabola».</translation>
    </message>
    <message>
        <source>Leave out rows whose x is smaller.</source>
        <translation>يستبعد الصفوف التي فيها x أصغر.</translation>
    </message>
    <message>
        <source>Leave out rows whose x is larger.</source>
        <translation>يستبعد الصفوف التي فيها x أكبر.</translation>
    </message>
    <message>
        <source>The encoding of a text file that is not UTF-8, such as Big5.</source>
        <translation>ترميز الملف النصي إن لم يكن UTF-8، مثل Big5.</translation>
    </message>
    <message>
        <source>Says what is likely to be wrong with a project&apos;s scripts.</source>
        <translation>يذكر الأخطاء المحتملة في مقاطع المشروع.</translation>
    </message>
    <message>
        <source>It prints a line for each cause, the likeliest first, and nothing for a sound project.</source>
        <translation>يطبع سطرًا لكل سبب، بدءًا بالأرجح، ولا يطبع شيئًا للمشروع السليم.</translation>
    </message>
    <message>
        <source>Watch N frames from the green flag. Default: 300.</source>
        <translation>يراقب N إطار منذ العلم الأخضر. الافتراضي: 300.</translation>
    </message>
    <message>
        <source>Print each line as a JSON object.</source>
        <translation>يطبع كل سطر بصيغة JSON.</translation>
    </message>
    <message>
        <source>Write the stage in every frame, as a GIF that loops.</source>
        <translation>يكتب صورة المنصة في كل إطار، في ملف GIF يتكرر.</translation>
    </message>
    <message>
        <source>PROJECT is an .sb3, .sb2, .sb or .txt file, or the name of an example.
Exit status: 0 done, 1 the input is at fault, 2 the command is.
</source>
        <translation>المشروع PROJECT ملف ‎.sb3 أو ‎.sb2 أو ‎.sb أو ‎.txt، أو اسم مثال.
رمز الخروج: 0 تم، 1 خطأ في المدخلات، 2 خطأ في الأمر.
</translation>
    </message>
    <message>
        <source>IN is an .sb3, .sb2, .sb or .txt file, or the name of an example.
OUT ends in .sb3 or .txt. &quot;-&quot; prints the text.</source>
        <translation>المدخل IN ملف ‎.sb3 أو ‎.sb2 أو ‎.sb أو ‎.txt، أو اسم مثال.
المخرج OUT ينتهي بـ ‎.sb3 أو ‎.txt. والرمز «-» يطبع النص.</translation>
    </message>
</context>
<context>
    <name>DataDialog</name>
    <message>
        <source>Real Data</source>
        <translation>بيانات حقيقية</translation>
    </message>
    <message>
        <source>Choose the columns, and click the row where the motion begins.</source>
        <translation>اختر الأعمدة، وانقر الصف الذي تبدأ عنده الحركة.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الزمن</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>المقيس</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>الأفقي</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>وحدة الزمن</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>وحدة الطول</translation>
    </message>
    <message>
        <source>It counts downwards</source>
        <translation>القيم تزيد نحو الأسفل</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>قارن مع</translation>
    </message>
    <message>
        <source>Start where the sprite starts</source>
        <translation>ابدأ حيث يبدأ الكائن</translation>
    </message>
    <message>
        <source>Shift the time by</source>
        <translation>أزح الزمن بمقدار</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>and the zero by</source>
        <translation>والصفر بمقدار</translation>
    </message>
    <message>
        <source>Show on the Plot</source>
        <translation>عرض في الرسم البياني</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>القياسات</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>بلا عمود</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>ثانية</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>ملّي ثانية</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>ميكروثانية</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>دقيقة</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>متر</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>سنتيمتر</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>مليمتر</translation>
    </message>
    <message>
        <source>Choose two different columns that have numbers in the same rows.</source>
        <translation>اختر عمودين مختلفين فيهما أعداد في الصفوف نفسها.</translation>
    </message>
</context>
<context>
    <name>DataImport</name>
    <message>
        <source>&quot;%1&quot; cannot be used as real data</source>
        <translation>لا يصلح «%1» بيانات حقيقية</translation>
    </message>
    <message>
        <source>There is no sprite to compare it with</source>
        <translation>لا يوجد كائن للمقارنة معه</translation>
    </message>
    <message>
        <source>Add a sprite, and open the data again.</source>
        <translation>أضف كائنًا، ثم افتح البيانات من جديد.</translation>
    </message>
    <message>
        <source>Open Real Data</source>
        <translation>فتح بيانات حقيقية</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>جداول</translation>
    </message>
    <message>
        <source>There is no table to paste</source>
        <translation>لا يوجد جدول للصقه</translation>
    </message>
    <message>
        <source>First select the columns in your spreadsheet or in Tracker, and copy them.</source>
        <translation>حدد الأعمدة أولًا في جدول بياناتك أو في Tracker، وانسخها.</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>بيانات ملصقة</translation>
    </message>
</context>
<context>
    <name>DataTable</name>
    <message>
        <source>%1 The columns are %2.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1 الأعمدة هي %2.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>العمود %1</translation>
    </message>
    <message>
        <source>More than one column is called &quot;%1&quot;.</source>
        <translation>يوجد أكثر من عمود اسمه «%1».</translation>
    </message>
    <message>
        <source>No column is called &quot;%1&quot;.</source>
        <translation>لا يوجد عمود اسمه «%1».</translation>
    </message>
    <message>
        <source>No column is called &quot;time&quot; or &quot;t&quot;.</source>
        <translation>لا يوجد عمود اسمه «time» أو «t».</translation>
    </message>
    <message>
        <source>More than one column could be the time.</source>
        <translation>يوجد أكثر من عمود قد يكون هو الزمن.</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. That comma could mark thousands or a fraction. Save the numbers without thousands marks, and with decimal points.</source>
        <translation>في السطر %1 نجد «%2» تحت «%3». قد تكون الفاصلة للآلاف أو للكسر. احفظ الأعداد دون فواصل الآلاف، وبنقطة عشرية.</translation>
    </message>
    <message>
        <source>There are no numbers under &quot;%1&quot;.</source>
        <translation>لا توجد أعداد تحت «%1».</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. Write plain numbers there, like -1.5, all in one unit.</source>
        <translation>في السطر %1 نجد «%2» تحت «%3». اكتب هناك أعدادًا فقط، مثل ‎-1.5، وكلها بوحدة واحدة.</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. Rows without a number there are left out.</source>
        <translation>في السطر %1 نجد «%2» تحت «%3». تُستبعد الصفوف التي ليس فيها عدد هناك.</translation>
    </message>
    <message>
        <source>It has more than %1 columns. Save only those that you need.</source>
        <translation>عدد أعمدته أكثر من %1. احفظ ما تحتاج إليه منها فقط.</translation>
    </message>
    <message>
        <source>It has more than %1 cells. Save only the columns that you need.</source>
        <translation>عدد خلاياه أكثر من %1. احفظ الأعمدة التي تحتاج إليها فقط.</translation>
    </message>
    <message>
        <source>Its rows have more cells than it has headings. If its numbers have decimal commas, save it with semicolons or tabs between the cells.</source>
        <translation>خلايا صفوفه أكثر من عناوينه. إذا كانت في أعداده فواصل عشرية، فاحفظه بفواصل منقوطة أو علامات جدولة بين الخلايا.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>إنه فارغ.</translation>
    </message>
    <message>
        <source>It has only one column. Between the cells there must be commas, semicolons or tabs.</source>
        <translation>فيه عمود واحد فقط. يجب أن تكون بين الخلايا فواصل أو فواصل منقوطة أو علامات جدولة.</translation>
    </message>
    <message>
        <source>It has no rows of numbers.</source>
        <translation>ليس فيه صفوف أعداد.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Untitled</source>
        <translation>بلا عنوان</translation>
    </message>
    <message>
        <source>Throw this away?</source>
        <translation>هل تتخلص من هذا؟</translation>
    </message>
    <message>
        <source>What you have made here is not kept yet.</source>
        <translation>ما صنعته هنا لم يُحفظ بعد.</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>تخلّص منه</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>الملف «%1» أكبر من أن يُفتح. الحد الأقصى %2 MB.</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>لا يوجد ملف اسمه «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a file.</source>
        <translation>إن «%1» مجلد وليس ملفًا.</translation>
    </message>
    <message>
        <source>You are not allowed to read &quot;%1&quot;.</source>
        <translation>لا يُسمح لك بقراءة «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read. Check that its disk is plugged in.</source>
        <translation>تعذّرت قراءة «%1». تأكد من أن قرصه موصول.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked. If another program has it open, close it there. If not, you may not be allowed to read it.</source>
        <translation>الملف «%1» مقفل. إن كان مفتوحًا في برنامج آخر فأغلقه هناك. وإلا فربما لا يُسمح لك بقراءته.</translation>
    </message>
</context>
<context>
    <name>EnergyDialog</name>
    <message>
        <source>Energy</source>
        <translation>الطاقة</translation>
    </message>
    <message>
        <source>Kinetic energy comes from mass and speed. Potential energy comes from mass, gravity and height.</source>
        <translation>تأتي الطاقة الحركية من الكتلة والسرعة. وتأتي الطاقة الكامنة من الكتلة والجاذبية والارتفاع.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>الكتلة</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>الجاذبية</translation>
    </message>
    <message>
        <source>Measure it from the motion</source>
        <translation>قِسها من الحركة</translation>
    </message>
    <message>
        <source>The ground is at y</source>
        <translation>الأرضية عند y</translation>
    </message>
    <message>
        <source>Use These</source>
        <translation>استخدم هذه</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>There is no example called &quot;%1&quot;.</source>
        <translation>لا يوجد مثال اسمه «%1».</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Checks</source>
        <translation>الفحوص</translation>
    </message>
</context>
<context>
    <name>ExerciseFile</name>
    <message>
        <source>&quot;%1&quot; is not a Windfall exercise, or it is damaged. Ask for a new copy.</source>
        <translation>الملف «%1» ليس من تمارين Windfall، أو هو تالف. اطلب نسخة جديدة.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was made by a newer Windfall. Update Windfall to open it.</source>
        <translation>صُنع «%1» بإصدار أحدث من Windfall. حدّث Windfall لتفتحه.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has lost its part &quot;%2&quot;. Ask for a new copy.</source>
        <translation>فقد «%1» الجزء «%2». اطلب نسخة جديدة.</translation>
    </message>
    <message>
        <source>There is no exercise called &quot;%1&quot;. &quot;windfall exercises&quot; lists the bundled ones.</source>
        <translation>لا يوجد تمرين اسمه «%1». الأمر «windfall exercises» يسرد التمارين المرفقة.</translation>
    </message>
</context>
<context>
    <name>ExerciseStep</name>
    <message>
        <source>Read</source>
        <translation>اقرأ</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>ابنِ</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>جرّب</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>قِس</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>توقّع</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>فسّر</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>%1 at the end</source>
        <extracomment>%1 is something like &quot;Ball: y&quot;.</extracomment>
        <translation>قيمة %1 في النهاية</translation>
    </message>
    <message>
        <source>%1 at its highest</source>
        <translation>أعلى قيمة لـ %1</translation>
    </message>
    <message>
        <source>%1 at its lowest</source>
        <translation>أدنى قيمة لـ %1</translation>
    </message>
    <message>
        <source>time until %1 stops or bounces</source>
        <translation>الزمن حتى توقف %1 أو ارتداده</translation>
    </message>
</context>
<context>
    <name>ExperimentDialog</name>
    <message>
        <source>Experiment</source>
        <translation>تجربة</translation>
    </message>
    <message>
        <source>Copies of your project run from the green flag, each with another value of one variable. No keys are pressed.</source>
        <translation>تعمل نسخ من مشروعك بدءًا من العلم الأخضر، ولكل نسخة قيمة مختلفة لمتغير واحد. لا يُضغط أي مفتاح.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>غيّر</translation>
    </message>
    <message>
        <source>From</source>
        <translation>من</translation>
    </message>
    <message>
        <source>to</source>
        <translation>إلى</translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation>بخطوة</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>قِس</translation>
    </message>
    <message>
        <source>When to measure</source>
        <translation>وقت القياس</translation>
    </message>
    <message>
        <source>Each run lasts</source>
        <translation>مدة كل محاولة</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>ثانية</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>في النهاية</translation>
    </message>
    <message>
        <source>at its highest</source>
        <translation>عند أعلى قيمة</translation>
    </message>
    <message>
        <source>at its lowest</source>
        <translation>عند أدنى قيمة</translation>
    </message>
    <message>
        <source>time until it stops or bounces</source>
        <translation>الزمن حتى التوقف أو الارتداد</translation>
    </message>
    <message>
        <source>Sketch First</source>
        <translation>ارسم أولًا</translation>
    </message>
    <message>
        <source>Draw the result that you expect, and run it afterwards</source>
        <translation>ارسم النتيجة التي تتوقعها، ثم شغّل التجربة</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>That would take more than %1 runs. Make the steps larger.</source>
        <translation>سيزيد عدد المحاولات على %1. كبّر الخطوة.</translation>
    </message>
    <message>
        <source>There is nothing to change</source>
        <translation>لا يوجد ما يمكن تغييره</translation>
    </message>
    <message>
        <source>An experiment tries many values of a variable. Make one, such as &quot;height&quot;, and use it in a script.</source>
        <translation>تختبر التجربة قيمًا كثيرة لمتغير. أنشئ متغيرًا، مثل «الارتفاع»، واستخدمه في مقطع.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>The file could not be opened</source>
        <translation>تعذّر فتح الملف</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>هل تستبدل الملف؟</translation>
    </message>
    <message>
        <source>There is already a file called &quot;%1&quot;.</source>
        <translation>يوجد مسبقًا ملف اسمه «%1».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>The file is not saved</source>
        <translation>لم يُحفظ الملف</translation>
    </message>
    <message>
        <source>Your work is still open here.</source>
        <translation>عملك ما زال مفتوحًا هنا.</translation>
    </message>
    <message>
        <source>Save Somewhere Else…</source>
        <translation>حفظ في مكان آخر…</translation>
    </message>
    <message>
        <source>What shall the file be called?</source>
        <translation>ماذا تسمّي الملف؟</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>تنزيل</translation>
    </message>
    <message>
        <source>It goes to your browser&apos;s downloads.</source>
        <translation>ستجده في تنزيلات متصفحك.</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>These files are more than %1 MB together. Choose fewer at a time.</source>
        <translation>مجموع هذه الملفات أكثر من %1 MB. اختر عددًا أقل كل مرة.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>الملف «%1» أكبر من أن يُفتح. الحد الأقصى %2 MB.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read. If it is a folder, choose the files in it.</source>
        <translation>تعذّرت قراءة «%1». إن كان مجلدًا فاختر الملفات التي فيه.</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>لا يوجد ملف اسمه «%1».</translation>
    </message>
</context>
<context>
    <name>FitReading</name>
    <message>
        <source>slope %1</source>
        <translation>الميل %1</translation>
    </message>
    <message>
        <source>acceleration %1</source>
        <translation>التسارع %1</translation>
    </message>
    <message>
        <source>slope changes by %1</source>
        <translation>يتغير الميل بمقدار %1</translation>
    </message>
    <message>
        <source>%1 is not straight here, so it has no one slope. On average it is %2.</source>
        <translation>خط %1 ليس مستقيمًا هنا، فليس له ميل واحد. متوسط ميله %2.</translation>
    </message>
    <message>
        <source>%1 stays level.</source>
        <translation>تبقى قيمة %1 ثابتة.</translation>
    </message>
    <message>
        <source>%1 goes up by %2 %3.</source>
        <translation>تزيد قيمة %1 بمقدار %2 %3.</translation>
    </message>
    <message>
        <source>%1 goes down by %2 %3.</source>
        <translation>تنقص قيمة %1 بمقدار %2 %3.</translation>
    </message>
    <message>
        <source>%1 is not straight here, and not a parabola either. Try a shorter stretch.</source>
        <translation>خط %1 هنا ليس مستقيمًا ولا قطعًا مكافئًا. جرّب جزءًا أقصر.</translation>
    </message>
    <message>
        <source>%1 follows a parabola, with an acceleration of %2.</source>
        <translation>يتبع خط %1 قطعًا مكافئًا، بتسارع %2.</translation>
    </message>
    <message>
        <source>%1 is not straight here: its slope changes by %2 %3.</source>
        <translation>خط %1 ليس مستقيمًا هنا: يتغير ميله بمقدار %2 %3.</translation>
    </message>
    <message>
        <source>%1 follows a parabola. If it is in metres, its acceleration is %2.</source>
        <translation>يتبع خط %1 قطعًا مكافئًا. إن كان بالأمتار فتسارعه %2.</translation>
    </message>
    <message>
        <source>So few points always fit.</source>
        <translation>النقاط القليلة كهذه تتطابق دائمًا.</translation>
    </message>
    <message>
        <source>It fits exactly.</source>
        <translation>المطابقة تامة.</translation>
    </message>
    <message>
        <source>It fits only to about %1, so that is an average.</source>
        <translation>دقة المطابقة نحو %1 فقط، فهذا متوسط.</translation>
    </message>
    <message>
        <source>It fits well, to about %1.</source>
        <translation>المطابقة جيدة، بدقة نحو %1.</translation>
    </message>
    <message>
        <source>The points scatter around it by about %1.</source>
        <translation>تتناثر النقاط حوله بنحو %1.</translation>
    </message>
    <message>
        <source>The fit misses by about %1.</source>
        <translation>تخطئ المطابقة بنحو %1.</translation>
    </message>
    <message>
        <source>each second</source>
        <translation>كل ثانية</translation>
    </message>
    <message>
        <source>each frame</source>
        <translation>كل إطار</translation>
    </message>
    <message>
        <source>each time %1 goes up by %2</source>
        <extracomment>As in &quot;goes up by 3 each time angle goes up by 1&quot;.</extracomment>
        <translation>كلما زادت قيمة %1 بمقدار %2</translation>
    </message>
    <message>
        <source>That is a velocity of %1.</source>
        <translation>هذه سرعة متجهة قيمتها %1.</translation>
    </message>
    <message>
        <source>That is an acceleration of %1.</source>
        <translation>هذا تسارع قيمته %1.</translation>
    </message>
    <message>
        <source>The slope is %1.</source>
        <translation>الميل يساوي %1.</translation>
    </message>
    <message>
        <source>The parabola is highest at %1.</source>
        <translation>أعلى نقطة في القطع المكافئ عند %1.</translation>
    </message>
    <message>
        <source>The parabola is lowest at %1.</source>
        <translation>أدنى نقطة في القطع المكافئ عند %1.</translation>
    </message>
    <message>
        <source>held by the edge</source>
        <translation>تحجزه الحافة</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>لا يطابق</translation>
    </message>
    <message>
        <source>The stage&apos;s edge holds the sprite here, so this is not its real motion. Drag across another stretch.</source>
        <translation>تحجز حافة المنصة الكائن هنا، فهذه ليست حركته الحقيقية. اسحب على جزء آخر.</translation>
    </message>
    <message>
        <source>There is no smooth line here to measure. Drag across a longer stretch.</source>
        <translation>لا يوجد هنا خط سلس لقياسه. اسحب على جزء أطول.</translation>
    </message>
    <message>
        <source>The stage&apos;s edge holds the sprite for a while, so only %1 to %2 is used.</source>
        <translation>تحجز حافة المنصة الكائن مدة، لذلك استُخدم الجزء من %1 إلى %2 فقط.</translation>
    </message>
    <message>
        <source>There is a jump, a bounce or a rest, so only %1 to %2 is used.</source>
        <translation>هناك قفزة أو ارتداد أو سكون، لذلك استُخدم الجزء من %1 إلى %2 فقط.</translation>
    </message>
    <message>
        <source>%1 in &quot;%2&quot;</source>
        <translation>%1 في «%2»</translation>
    </message>
    <message>
        <source>slope %1 to %2</source>
        <translation>الميل من %1 إلى %2</translation>
    </message>
    <message>
        <source>%1 is not straight here: its slope goes from %2 to %3.</source>
        <translation>خط %1 ليس مستقيمًا هنا: يتغير ميله من %2 إلى %3.</translation>
    </message>
</context>
<context>
    <name>Gradebook</name>
    <message>
        <source>Nobody&apos;s name is on this file.</source>
        <translation>ليس على هذا الملف اسم أحد.</translation>
    </message>
    <message>
        <source>Two learners have this name. Whose is it?</source>
        <translation>هذا الاسم لطالبين. لمن العمل؟</translation>
    </message>
    <message>
        <source>Not on the roster. Is it %1?</source>
        <translation>ليس في قائمة الصف. هل هو %1؟</translation>
    </message>
    <message>
        <source>Not on the roster.</source>
        <translation>ليس في قائمة الصف.</translation>
    </message>
    <message>
        <source>No file with this name was handed in.</source>
        <translation>لم يُسلَّم ملف بهذا الاسم.</translation>
    </message>
    <message>
        <source>The newest file, &quot;%1&quot;, is damaged. These marks are for an earlier one.</source>
        <translation>أحدث ملف، «%1»، تالف. هذه الدرجات لملف أقدم.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is just as new, and gets %2.</source>
        <translation>الملف «%1» حديث مثله، وينال %2.</translation>
    </message>
    <message>
        <source>No project was handed in.</source>
        <translation>لم يُسلَّم أي مشروع.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a project.</source>
        <translation>الملف «%1» ليس مشروعًا.</translation>
    </message>
    <message>
        <source>The letters of this name may be wrong.</source>
        <translation>قد تكون حروف هذا الاسم خاطئة.</translation>
    </message>
    <message>
        <source>It was saved by someone called &quot;%1&quot;.</source>
        <translation>حفظه شخص اسمه «%1».</translation>
    </message>
    <message>
        <source>This is a draft, which was not handed in. It would get %1.</source>
        <translation>هذه مسودة لم تُسلَّم. لو سُلّمت لنالت %1.</translation>
    </message>
    <message>
        <source>You gave %1 before this work came. Does that still hold?</source>
        <translation>أعطيت %1 قبل وصول هذا العمل. هل تبقى الدرجة كما هي؟</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>This Windfall does not have the exercise &quot;%1&quot;.</source>
        <translation>ليس في هذه النسخة من Windfall التمرين «%1».</translation>
    </message>
    <message>
        <source>This was handed in for another exercise: &quot;%1&quot;.</source>
        <translation>سُلّم هذا لتمرين آخر: «%1».</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Noto and other fonts</source>
        <translation>خطوط Noto وغيرها</translation>
    </message>
    <message>
        <source>Built with, under these licences</source>
        <translation>بُني بما يلي، وفق هذه التراخيص</translation>
    </message>
    <message>
        <source>Windfall is not made or supported by the Scratch Foundation.</source>
        <translation>لم تصنع مؤسسة Scratch برنامج Windfall ولا تدعمه.</translation>
    </message>
    <message>
        <source>About Windfall</source>
        <translation>عن Windfall</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>اختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>A studio for snapping blocks together and studying gravity. It opens and saves Scratch 3 projects, and sends your work to nobody.</source>
        <translation>استوديو لتركيب اللبنات ودراسة الجاذبية. يفتح مشاريع Scratch 3 ويحفظها، ولا يرسل عملك إلى أحد.</translation>
    </message>
    <message>
        <source>Read the Licences</source>
        <translation>قراءة التراخيص</translation>
    </message>
</context>
<context>
    <name>InputScript</name>
    <message>
        <source>There is no key &quot;%1&quot;. Use one letter or digit, or: space, enter, left arrow, right arrow, up arrow, down arrow.</source>
        <translation>لا يوجد مفتاح «%1». استخدم حرفًا أو رقمًا واحدًا، أو: space, enter, left arrow, right arrow, up arrow, down arrow.</translation>
    </message>
    <message>
        <source>&quot;down&quot; must be true or false.</source>
        <translation>يجب أن تكون قيمة «down» إما true وإما false.</translation>
    </message>
    <message>
        <source>&quot;mouse&quot; must be two numbers, such as [-120, 40].</source>
        <translation>يجب أن تكون قيمة «mouse» عددين، مثل [‎-120, 40].</translation>
    </message>
    <message>
        <source>It must have just one of &quot;key&quot;, &quot;mouse&quot; and &quot;answer&quot;.</source>
        <translation>يجب أن يكون فيه واحد فقط من «key» و«mouse» و«answer».</translation>
    </message>
    <message>
        <source>&quot;answer&quot; must be text.</source>
        <translation>يجب أن تكون قيمة «answer» نصًا.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing here. Use: frame, key, mouse, down, answer, comment.</source>
        <translation>لا معنى لـ «%1» هنا. استخدم: frame, key, mouse, down, answer, comment.</translation>
    </message>
    <message>
        <source>It needs a &quot;frame&quot;, which is a whole number from 1 up.</source>
        <translation>يحتاج إلى «frame»، وهو عدد صحيح من 1 فأكثر.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it again as UTF-8.</source>
        <translation>ليس نصًا بترميز UTF-8. احفظه من جديد بترميز UTF-8.</translation>
    </message>
    <message>
        <source>It must be a list of events between [ and ].</source>
        <translation>يجب أن يكون لائحة أحداث بين [ و ].</translation>
    </message>
    <message>
        <source>The input file &quot;%1&quot; cannot be used. %2</source>
        <extracomment>%2 is a whole sentence that gives the cause.</extracomment>
        <translation>لا يمكن استخدام ملف المدخلات «%1». %2</translation>
    </message>
    <message>
        <source>Event %2 of the input file &quot;%1&quot; cannot be used. %3</source>
        <extracomment>%3 is a whole sentence that gives the cause.</extracomment>
        <translation>لا يمكن استخدام الحدث %2 في ملف المدخلات «%1». %3</translation>
    </message>
</context>
<context>
    <name>JsonParser</name>
    <message>
        <source>Its blocks are nested more than %1 deep.</source>
        <translation>لبناته متداخلة بعمق أكثر من %1.</translation>
    </message>
    <message>
        <source>It holds more than %L1 values.</source>
        <translation>فيه أكثر من %L1 قيمة.</translation>
    </message>
    <message>
        <source>One of its tables has more than %L1 entries.</source>
        <translation>في أحد جداوله أكثر من %L1 عنصر.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>إنه فارغ.</translation>
    </message>
    <message>
        <source>Its JSON text stops before the end.</source>
        <translation>نص JSON فيه ينقطع قبل نهايته.</translation>
    </message>
    <message>
        <source>Its JSON text has a mistake in line %1, column %2, where it says: %3</source>
        <translation>في نص JSON خطأ في السطر %1، العمود %2، عند: %3</translation>
    </message>
    <message>
        <source>Its JSON text is longer than %1 MB.</source>
        <translation>نص JSON فيه أطول من %1 MB.</translation>
    </message>
</context>
<context>
    <name>LabForm</name>
    <message>
        <source>Pixels in a metre</source>
        <translation>عدد البكسلات في المتر</translation>
    </message>
    <message>
        <source>pixels = 1 m</source>
        <translation>بكسل = ‎1 m</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message>
        <source>My question</source>
        <translation>سؤالي</translation>
    </message>
    <message>
        <source>What I expected</source>
        <translation>ما توقعته</translation>
    </message>
    <message>
        <source>What I measured</source>
        <translation>ما قسته</translation>
    </message>
    <message>
        <source>What I found</source>
        <translation>ما وجدته</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>المنصة</translation>
    </message>
    <message>
        <source>The scripts</source>
        <translation>المقاطع البرمجية</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>رسم بياني</translation>
    </message>
    <message>
        <source>On the stage, %1 pixels are one metre.</source>
        <translation>على المنصة، كل %1 بكسل تساوي مترًا واحدًا.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>المطابقة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
</context>
<context>
    <name>LateFonts</name>
    <message>
        <source>Some letters cannot be shown. Open Windfall again when you are online.</source>
        <translation>لا يمكن عرض بعض الحروف. افتح Windfall من جديد عندما تتصل بالإنترنت.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>The library has nothing called &quot;%1&quot;.</source>
        <translation>ليس في المكتبة شيء اسمه «%1».</translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>This link leads to another website, and Windfall opens files only from its own. Download the file, and then choose File &gt; Open.</source>
        <translation>يقود هذا الرابط إلى موقع آخر، ولا يفتح Windfall الملفات إلا من موقعه. نزّل الملف، ثم اختر ملف &gt; فتح.</translation>
    </message>
    <message>
        <source>This website has no file called &quot;%1&quot;. Check the link.</source>
        <translation>ليس في هذا الموقع ملف اسمه «%1». تحقق من الرابط.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be fetched. Check that you are online, and try again.</source>
        <translation>تعذّر جلب «%1». تأكد من اتصالك بالإنترنت وحاول من جديد.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>الملف «%1» أكبر من أن يُفتح. الحد الأقصى %2 MB.</translation>
    </message>
</context>
<context>
    <name>ListFileText</name>
    <message>
        <source>&quot;%1&quot; is too long for a list.</source>
        <translation>الملف «%1» أطول من أن تتسع له لائحة.</translation>
    </message>
    <message>
        <source>Import List</source>
        <translation>استيراد لائحة</translation>
    </message>
    <message>
        <source>The list could not be imported</source>
        <translation>تعذّر استيراد اللائحة</translation>
    </message>
    <message>
        <source>Export List</source>
        <translation>تصدير اللائحة</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be opened. %2</source>
        <translation>لا يمكن فتح «%1». %2</translation>
    </message>
    <message>
        <source>Text and tables</source>
        <translation>نصوص وجداول</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>نص</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Its blocks are nested more than %1 deep.</source>
        <translation>لبناته متداخلة بعمق أكثر من %1.</translation>
    </message>
    <message>
        <source>One of its blocks has more than %L1 inputs.</source>
        <translation>في إحدى لبناته أكثر من %L1 مُدخل.</translation>
    </message>
    <message>
        <source>More is damaged than can be listed here.</source>
        <translation>التلف أكثر مما يمكن ذكره هنا.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MB.</source>
        <translation>حجمه بعد فك الضغط أكثر من %1 MB.</translation>
    </message>
    <message>
        <source>Its scripts take up more than %1 MB.</source>
        <translation>تشغل مقاطعه أكثر من %1 MB.</translation>
    </message>
    <message>
        <source>It has more than %L1 sprites.</source>
        <translation>فيه أكثر من %L1 كائن.</translation>
    </message>
    <message>
        <source>It has more than %L1 blocks.</source>
        <translation>فيه أكثر من %L1 لبنة.</translation>
    </message>
    <message>
        <source>Its blocks have more than %L1 inputs.</source>
        <translation>في لبناته أكثر من %L1 مُدخل.</translation>
    </message>
    <message>
        <source>Its lists have more than %L1 items.</source>
        <translation>في لوائحه أكثر من %L1 عنصر.</translation>
    </message>
    <message>
        <source>It has more than %L1 costumes, sounds, variables, lists, messages and comments.</source>
        <translation>فيه أكثر من %L1 من المظاهر والأصوات والمتغيرات واللوائح والرسائل والتعليقات.</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>A script in &quot;%1&quot; was stopped, because one of its own blocks kept using itself and never finished.</source>
        <translation>أُوقف مقطع في «%1»، لأن إحدى لبناته الخاصة ظلت تستخدم نفسها ولم تنتهِ.</translation>
    </message>
</context>
<context>
    <name>MeasurementTable</name>
    <message>
        <source>frame</source>
        <translation>الإطار</translation>
    </message>
    <message>
        <source>time (s)</source>
        <translation>الزمن (s)</translation>
    </message>
</context>
<context>
    <name>MotionOverlay</name>
    <message>
        <source>velocity</source>
        <translation>السرعة المتجهة</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>التسارع</translation>
    </message>
</context>
<context>
    <name>NameWording</name>
    <message>
        <source>New Variable</source>
        <translation>متغير جديد</translation>
    </message>
    <message>
        <source>New variable name:</source>
        <translation>اسم المتغير الجديد:</translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation>إعادة تسمية المتغير</translation>
    </message>
    <message>
        <source>Rename variable…</source>
        <translation>إعادة تسمية المتغير…</translation>
    </message>
    <message>
        <source>There is already a variable called “%1”.</source>
        <translation>يوجد مسبقًا متغير اسمه «%1».</translation>
    </message>
    <message>
        <source>Delete Variable</source>
        <translation>حذف المتغير</translation>
    </message>
    <message>
        <source>Delete the “%1” variable</source>
        <translation>حذف المتغير «%1»</translation>
    </message>
    <message>
        <source>New List</source>
        <translation>لائحة جديدة</translation>
    </message>
    <message>
        <source>New list name:</source>
        <translation>اسم اللائحة الجديدة:</translation>
    </message>
    <message>
        <source>Rename List</source>
        <translation>إعادة تسمية اللائحة</translation>
    </message>
    <message>
        <source>Rename list…</source>
        <translation>إعادة تسمية اللائحة…</translation>
    </message>
    <message>
        <source>There is already a list called “%1”.</source>
        <translation>توجد مسبقًا لائحة اسمها «%1».</translation>
    </message>
    <message>
        <source>Delete List</source>
        <translation>حذف اللائحة</translation>
    </message>
    <message>
        <source>Delete the “%1” list</source>
        <translation>حذف اللائحة «%1»</translation>
    </message>
    <message>
        <source>New Message</source>
        <translation>رسالة جديدة</translation>
    </message>
    <message>
        <source>New message name:</source>
        <translation>اسم الرسالة الجديدة:</translation>
    </message>
    <message>
        <source>Rename Message</source>
        <translation>إعادة تسمية الرسالة</translation>
    </message>
    <message>
        <source>Rename message…</source>
        <translation>إعادة تسمية الرسالة…</translation>
    </message>
    <message>
        <source>There is already a message called “%1”.</source>
        <translation>توجد مسبقًا رسالة اسمها «%1».</translation>
    </message>
    <message>
        <source>New name for “%1” (blocks that use it: %2):</source>
        <translation>الاسم الجديد لـ «%1» (اللبنات التي تستخدمه: %2):</translation>
    </message>
    <message>
        <source>One block uses it, and will be deleted too.</source>
        <translation>تستخدمه لبنة واحدة، وستُحذف أيضًا.</translation>
    </message>
    <message>
        <source>%1 blocks use it, and will be deleted too.</source>
        <translation>تستخدمه لبنات عددها %1، وستُحذف أيضًا.</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>هل تحذف «%1»؟</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>An “of” block reads this variable, and there “%1” means something else. Pick another name.</source>
        <translation>تقرأ لبنة «الخاص بـ» هذا المتغير، ولـ «%1» فيها معنى آخر. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>المنصة</translation>
    </message>
    <message>
        <source>“%1” has to stay as it is</source>
        <translation>يجب أن يبقى «%1» كما هو</translation>
    </message>
    <message>
        <source>These would lose it, or already have another of that name: %1. Change them first.</source>
        <translation>هذه ستفقده، أو عندها آخر بالاسم نفسه: %1. غيّرها أولًا.</translation>
    </message>
    <message>
        <source>Change Who Has It</source>
        <translation>تغيير صاحبه</translation>
    </message>
    <message>
        <source>Make it for this sprite only</source>
        <translation>اجعله لهذا الكائن فقط</translation>
    </message>
    <message>
        <source>Make it for all sprites</source>
        <translation>اجعله لكل الكائنات</translation>
    </message>
</context>
<context>
    <name>Normalise</name>
    <message>
        <source>&quot;%1&quot; had no costume, so it got a blank one.</source>
        <translation>لم يكن لـ «%1» مظهر، فأُعطي مظهرًا فارغًا.</translation>
    </message>
    <message>
        <source>backdrop1</source>
        <translation>الخلفية1</translation>
    </message>
    <message>
        <source>costume1</source>
        <translation>المظهر1</translation>
    </message>
    <message>
        <source>The stage was missing, so the project got a new one.</source>
        <translation>كانت المنصة مفقودة، فأُعطي المشروع منصة جديدة.</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A closing bracket was missing, so one was added at the end. Check this block.</source>
        <translation>كان ينقص قوس إغلاق، فأُضيف في النهاية. راجع هذه اللبنة.</translation>
    </message>
    <message>
        <source>Could not read “%1”. %2</source>
        <translation>تعذّرت قراءة «%1». %2</translation>
    </message>
    <message>
        <source>No block has these words. Check the spelling and the brackets.</source>
        <translation>لا توجد لبنة بهذه الكلمات. راجع الإملاء والأقواس.</translation>
    </message>
    <message>
        <source>It has too many blocks inside one another.</source>
        <translation>فيه لبنات كثيرة جدًا بعضها داخل بعض.</translation>
    </message>
    <message>
        <source>Its brackets do not match. Each one that opens must close once.</source>
        <translation>أقواسه غير متطابقة. كل قوس يُفتح يجب أن يُغلق مرة واحدة.</translation>
    </message>
    <message>
        <source>The dots stand for blocks that were left out. Put them here.</source>
        <translation>النقاط تعني لبنات لم تُكتب. ضعها هنا.</translation>
    </message>
    <message>
        <source>A definition needs a name, and only the names of its inputs in brackets.</source>
        <translation>يحتاج التعريف إلى اسم، ولا يوضع بين الأقواس إلا أسماء مدخلاته.</translation>
    </message>
    <message>
        <source>This block will run without screen refresh, because its comment says so.</source>
        <translation>ستُنفَّذ هذه اللبنة دون تحديث الشاشة، لأن تعليقها يطلب ذلك.</translation>
    </message>
    <message>
        <source>“%1” after :: is not a kind of block, so it was left out.</source>
        <translation>ليس «%1» بعد :: نوعًا من اللبنات، فتُرك.</translation>
    </message>
    <message>
        <source>There is no sprite called “%1”. Make one, or pick another from the menu.</source>
        <translation>لا يوجد كائن اسمه «%1». أنشئه، أو اختر غيره من القائمة.</translation>
    </message>
    <message>
        <source>There is no costume called “%1”. Make one, or pick another from the menu.</source>
        <translation>لا يوجد مظهر اسمه «%1». أنشئه، أو اختر غيره من القائمة.</translation>
    </message>
    <message>
        <source>There is no backdrop called “%1”. Make one, or pick another from the menu.</source>
        <translation>لا توجد خلفية اسمها «%1». أنشئها، أو اختر غيرها من القائمة.</translation>
    </message>
    <message>
        <source>There is no sound called “%1”. Add one, or pick another from the menu.</source>
        <translation>لا يوجد صوت اسمه «%1». أضفه، أو اختر غيره من القائمة.</translation>
    </message>
    <message>
        <source>“%1” was read as Scratch&apos;s own block. For your variable, write (%1 :: variables).</source>
        <translation>قُرئ «%1» على أنه من لبنات Scratch. إن كنت تقصد متغيرك فاكتب (%1 :: variables).</translation>
    </message>
    <message>
        <source>“%1” was read as a variable, but no block here gives it a value.</source>
        <translation>قُرئ «%1» على أنه متغير، لكن لا لبنة هنا تعطيه قيمة.</translation>
    </message>
    <message>
        <source>“%1” is not in this block&apos;s menu. Pick from the menu.</source>
        <translation>ليس «%1» في قائمة هذه اللبنة. اختر من القائمة.</translation>
    </message>
    <message>
        <source>“%1” was read as “%2”, which differs only in capital letters.</source>
        <translation>قُرئ «%1» على أنه «%2»، ولا فرق بينهما إلا في الحروف اللاتينية الكبيرة.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>السطر %1: %2</translation>
    </message>
    <message>
        <source>This script had lost its line breaks, so it was split into blocks again. Check it.</source>
        <translation>فقد هذا المقطع فواصل أسطره، فقُسّم إلى لبنات من جديد. راجعه.</translation>
    </message>
    <message>
        <source>There was an empty line after every block, so the blocks were joined up.</source>
        <translation>كان بعد كل لبنة سطر فارغ، فوُصلت اللبنات معًا.</translation>
    </message>
    <message>
        <source>This block gives a value, so it belongs in a slot of another block.</source>
        <translation>تعطي هذه اللبنة قيمة، فمكانها خانة في لبنة أخرى.</translation>
    </message>
    <message>
        <source>Nothing can join on under the block before this one, so it starts a new script.</source>
        <translation>لا يمكن وصل شيء تحت اللبنة السابقة، لذلك تبدأ هذه اللبنة مقطعًا جديدًا.</translation>
    </message>
    <message>
        <source>It belongs to no “if”. Is an “end” missing above it?</source>
        <translation>لا يتبع أي «إذا». هل تنقص «end» فوقه؟</translation>
    </message>
    <message>
        <source>This “end” has no block to close, so it was left out.</source>
        <translation>لا توجد لبنة تغلقها «end» هذه، فتُركت.</translation>
    </message>
    <message>
        <source>An “end” is missing, so this block holds the rest of its script.</source>
        <translation>تنقص «end»، لذلك تضم هذه اللبنة بقية مقطعها.</translation>
    </message>
    <message>
        <source>Your own blocks give no value, so this one needs a line of its own.</source>
        <translation>لبناتك الخاصة لا تعطي قيمة، لذلك تحتاج هذه إلى سطر وحدها.</translation>
    </message>
    <message>
        <source>There is no encoding called &quot;%1&quot;.</source>
        <translation>لا يوجد ترميز اسمه «%1».</translation>
    </message>
    <message>
        <source>Its letters cannot be read: if it is text, open it in a text editor, choose Save As and pick UTF-8.</source>
        <translation>لا يمكن قراءة حروفه: إن كان نصًا فافتحه في محرر نصوص، واختر «حفظ باسم» ثم UTF-8.</translation>
    </message>
    <message>
        <source>There are many kinds of “%1”. Click the colour to pick the one that you need.</source>
        <translation>للون «%1» درجات كثيرة. انقر على اللون لتختار الدرجة التي تحتاجها.</translation>
    </message>
    <message>
        <source>“%1” is not a colour that Windfall knows, so it counts as black. Write one such as #ff0000.</source>
        <translation>لا يعرف Windfall اللون «%1»، لذا يُعدّ أسود. اكتب لونًا مثل ‎#ff0000.</translation>
    </message>
    <message>
        <source>The writing between the scripts was put in comments.</source>
        <translation>وُضعت الكتابة التي بين المقاطع في تعليقات.</translation>
    </message>
    <message>
        <source>A “-” at the start of a line means “take this block away”, so such blocks were left out.</source>
        <translation>علامة «-» في بداية السطر تعني «أزل هذه اللبنة»، لذا تُركت هذه اللبنات.</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>Its lab was saved by a newer Windfall. Update Windfall to see it.</source>
        <translation>حُفظ مختبره بإصدار أحدث من Windfall. حدّث Windfall لتراه.</translation>
    </message>
    <message>
        <source>What its lab had saved is damaged, so the lab starts empty.</source>
        <translation>ما حفظه مختبره تالف، لذلك يبدأ المختبر فارغًا.</translation>
    </message>
</context>
<context>
    <name>ObjectTable</name>
    <message>
        <source>It is from Scratch 1.4, but it is damaged or only part of it is there.</source>
        <translation>إنه من Scratch 1.4، لكنه تالف أو ناقص.</translation>
    </message>
    <message>
        <source>It is made of more than %L1 parts.</source>
        <translation>يتكون من أكثر من %L1 جزء.</translation>
    </message>
    <message>
        <source>Its scripts and lists take up more than %1 MB.</source>
        <translation>تشغل مقاطعه ولوائحه أكثر من %1 MB.</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>It is not a Scratch project.</source>
        <translation>ليس من مشاريع Scratch.</translation>
    </message>
    <message>
        <source>It is not a Scratch sprite.</source>
        <translation>ليس من كائنات Scratch.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>The end of the file is missing, so some costumes and sounds may be lost.</source>
        <translation>نهاية الملف مفقودة، فربما ضاعت بعض المظاهر والأصوات.</translation>
    </message>
    <message>
        <source>It holds more than one Scratch file. Unzip it and open the one you want.</source>
        <translation>فيه أكثر من ملف Scratch. فك ضغطه وافتح الملف الذي تريده.</translation>
    </message>
    <message>
        <source>It is a single sprite. Open a project first, then add the sprite to it.</source>
        <translation>إنه كائن واحد. افتح مشروعًا أولًا، ثم أضف الكائن إليه.</translation>
    </message>
    <message>
        <source>It is a whole project, not a single sprite.</source>
        <translation>إنه مشروع كامل، وليس كائنًا واحدًا.</translation>
    </message>
    <message>
        <source>The file is damaged or only part of it is there.</source>
        <translation>الملف تالف أو ناقص.</translation>
    </message>
    <message>
        <source>It is locked with a password.</source>
        <translation>إنه مقفل بكلمة مرور.</translation>
    </message>
    <message>
        <source>Its main part, %1, is damaged.</source>
        <translation>جزؤه الرئيسي، %1، تالف.</translation>
    </message>
    <message>
        <source>Its main part, %1, unpacks to more than %2 MB.</source>
        <translation>جزؤه الرئيسي، %1، حجمه بعد فك الضغط أكثر من %2 MB.</translation>
    </message>
    <message>
        <source>It is a single sprite from Scratch 1.4. Only whole projects from it can be opened.</source>
        <translation>إنه كائن واحد من Scratch 1.4. لا يمكن فتح إلا المشاريع الكاملة من ذلك الإصدار.</translation>
    </message>
</context>
<context>
    <name>PageStore</name>
    <message>
        <source>This browser has no more room for Windfall. Before you close this page, download your work with File &gt; Save.</source>
        <translation>لم تبقَ في هذا المتصفح مساحة لـ Windfall. قبل إغلاق الصفحة، نزّل عملك من ملف &gt; حفظ.</translation>
    </message>
    <message>
        <source>This browser does not let Windfall keep anything. Before you close this page, download your work with File &gt; Save.</source>
        <translation>لا يسمح هذا المتصفح لـ Windfall بحفظ شيء. قبل إغلاق الصفحة، نزّل عملك من ملف &gt; حفظ.</translation>
    </message>
</context>
<context>
    <name>Paint</name>
    <message>
        <source>Add Costume</source>
        <translation>إضافة مظهر</translation>
    </message>
    <message>
        <source>Add Backdrop</source>
        <translation>إضافة خلفية</translation>
    </message>
    <message>
        <source>Duplicate Costume</source>
        <translation>مضاعفة المظهر</translation>
    </message>
    <message>
        <source>Duplicate Backdrop</source>
        <translation>مضاعفة الخلفية</translation>
    </message>
    <message>
        <source>Delete Costume</source>
        <translation>حذف المظهر</translation>
    </message>
    <message>
        <source>Delete Backdrop</source>
        <translation>حذف الخلفية</translation>
    </message>
    <message>
        <source>Reorder Costumes</source>
        <translation>ترتيب المظاهر</translation>
    </message>
    <message>
        <source>Reorder Backdrops</source>
        <translation>ترتيب الخلفيات</translation>
    </message>
    <message>
        <source>Rename Costume</source>
        <translation>إعادة تسمية المظهر</translation>
    </message>
    <message>
        <source>Rename Backdrop</source>
        <translation>إعادة تسمية الخلفية</translation>
    </message>
    <message>
        <source>Switch Costume</source>
        <translation>تبديل المظهر</translation>
    </message>
    <message>
        <source>Switch Backdrop</source>
        <translation>تبديل الخلفية</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>رسم</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Draw Shape</source>
        <translation>رسم شكل</translation>
    </message>
    <message>
        <source>Colour In</source>
        <translation>تلوين</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>تشكيل</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>نقل</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>تغيير الحجم</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>كتابة</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>تحديد</translation>
    </message>
    <message>
        <source>Click a thing or drag a box, then move, stretch or turn it.</source>
        <translation>انقر شيئًا أو اسحب مربعًا حوله، ثم انقله أو مطّه أو أدره.</translation>
    </message>
    <message>
        <source>Click a shape. Drag its points, or click its edge to add one.</source>
        <translation>انقر شكلًا. اسحب نقاطه، أو انقر حافته لتضيف نقطة.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>فرشاة</translation>
    </message>
    <message>
        <source>Drag to paint. Click for a dot.</source>
        <translation>اسحب لترسم. انقر لتضع نقطة.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>ممحاة</translation>
    </message>
    <message>
        <source>Drag to rub things out.</source>
        <translation>اسحب لتمسح.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>تعبئة</translation>
    </message>
    <message>
        <source>Click a shape, or inside a closed line, to colour it in.</source>
        <translation>انقر شكلًا، أو داخل خط مغلق، لتلوّنه.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>نص</translation>
    </message>
    <message>
        <source>Click where the words should go, and type.</source>
        <translation>انقر حيث تريد الكلمات، ثم اكتب.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>خط</translation>
    </message>
    <message>
        <source>Drag to draw a line. Hold Shift to keep it level.</source>
        <translation>اسحب لترسم خطًا. اضغط Shift ليبقى مستويًا.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>دائرة</translation>
    </message>
    <message>
        <source>Drag to draw an oval. Hold Shift for a perfect circle.</source>
        <translation>اسحب لترسم شكلًا بيضويًا. اضغط Shift لدائرة تامة.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>مستطيل</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Hold Shift for a square.</source>
        <translation>اسحب لترسم مستطيلًا. اضغط Shift لمربع.</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>أخذ لون</translation>
    </message>
    <message>
        <source>Click the picture to take a colour from it.</source>
        <translation>انقر الصورة لتأخذ منها لونًا.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>The sprite turns around its centre. Drag it anywhere.</source>
        <translation>يدور الكائن حول مركزه. اسحب المركز إلى أي مكان.</translation>
    </message>
    <message>
        <source>it has more than %1 million pixels</source>
        <extracomment>Follows &quot;You cannot paint here, because&quot;.</extracomment>
        <translation>في الصورة أكثر من %1 مليون بكسل</translation>
    </message>
</context>
<context>
    <name>PaletteWriter</name>
    <message>
        <source>Make a Variable</source>
        <translation>إنشاء متغير</translation>
    </message>
    <message>
        <source>Make a List</source>
        <translation>إنشاء لائحة</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>إنشاء لبنة</translation>
    </message>
    <message>
        <source>These blocks are for sprites only.</source>
        <translation>هذه اللبنات للكائنات فقط.</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>It is damaged, or from a newer Windfall.</source>
        <translation>إنه تالف، أو من إصدار أحدث من Windfall.</translation>
    </message>
</context>
<context>
    <name>Paste</name>
    <message>
        <source>Made the variable “%1”.</source>
        <translation>أُنشئ المتغير «%1».</translation>
    </message>
    <message>
        <source>Made the list “%1”.</source>
        <translation>أُنشئت اللائحة «%1».</translation>
    </message>
    <message>
        <source>Made the message “%1”.</source>
        <translation>أُنشئت الرسالة «%1».</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>المُدخل %1</translation>
    </message>
    <message>
        <source>Copied the definition of “%1” too.</source>
        <translation>نُسخ تعريف «%1» أيضًا.</translation>
    </message>
    <message>
        <source>Made the block “%1”. It does nothing until you put blocks under its definition.</source>
        <translation>أُنشئت اللبنة «%1». لن تفعل شيئًا حتى تضع لبنات تحت تعريفها.</translation>
    </message>
    <message>
        <source>Some of these blocks work only in a sprite, and this is the stage.</source>
        <translation>بعض هذه اللبنات لا يعمل إلا في كائن، وهذه هي المنصة.</translation>
    </message>
    <message>
        <source>“%1” belongs to a sprite, so the stage uses “%2” instead.</source>
        <translation>يخص «%1» أحد الكائنات، لذلك تستخدم المنصة «%2» بدلًا منه.</translation>
    </message>
    <message>
        <source>“%1” already has a block “%2”. Only the older definition runs, so rename or delete one of them.</source>
        <translation>عند «%1» لبنة «%2» من قبل. لا يعمل إلا التعريف الأقدم، فغيّر اسم إحداهما أو احذفها.</translation>
    </message>
    <message>
        <source>Copied the sound “%1” too.</source>
        <translation>نُسخ الصوت «%1» أيضًا.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>the picture is too big</source>
        <translation>الصورة كبيرة جدًا</translation>
    </message>
    <message>
        <source>the picture file is damaged</source>
        <translation>ملف الصورة تالف</translation>
    </message>
    <message>
        <source>the picture file is missing</source>
        <translation>ملف الصورة مفقود</translation>
    </message>
    <message>
        <source>the picture has too many parts</source>
        <translation>أجزاء الصورة كثيرة جدًا</translation>
    </message>
    <message>
        <source>the picture takes too long to draw</source>
        <translation>رسم الصورة يستغرق وقتًا طويلًا جدًا</translation>
    </message>
    <message>
        <source>moving parts</source>
        <translation>أجزاء متحركة</translation>
    </message>
    <message>
        <source>unusual style rules</source>
        <translation>قواعد تنسيق غير معتادة</translation>
    </message>
    <message>
        <source>its own fonts</source>
        <translation>خطوطها الخاصة</translation>
    </message>
    <message>
        <source>another SVG picture inside it</source>
        <translation>صورة SVG أخرى بداخلها</translation>
    </message>
    <message>
        <source>text along a curve</source>
        <translation>نص على منحنى</translation>
    </message>
    <message>
        <source>turned letters or text that runs downwards</source>
        <translation>حروف مُدارة أو نص عمودي</translation>
    </message>
    <message>
        <source>text stretched to fit</source>
        <translation>نص ممدود ليناسب مكانه</translation>
    </message>
    <message>
        <source>lines or shadows on text</source>
        <translation>خطوط أو ظلال على النص</translation>
    </message>
    <message>
        <source>emoji</source>
        <translation>رموز تعبيرية</translation>
    </message>
    <message>
        <source>special ways of mixing colours</source>
        <translation>طرق خاصة لمزج الألوان</translation>
    </message>
    <message>
        <source>3D views</source>
        <translation>مناظر ثلاثية الأبعاد</translation>
    </message>
    <message>
        <source>lines that keep their width when resized</source>
        <translation>خطوط تحتفظ بسمكها عند تغيير الحجم</translation>
    </message>
    <message>
        <source>unusual cut-outs</source>
        <translation>قصّات غير معتادة</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>distance</source>
        <translation>المسافة</translation>
    </message>
    <message>
        <source>position</source>
        <translation>الموضع</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>السرعة المتجهة</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>التسارع</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>الطاقة</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A quantity and its unit.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>held by the stage&apos;s edge</source>
        <translation>تحجزه حافة المنصة</translation>
    </message>
</context>
<context>
    <name>PlotExport</name>
    <message>
        <source>Save the Plot</source>
        <translation>حفظ الرسم البياني</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;</source>
        <translation>حُفظ «%1»</translation>
    </message>
    <message>
        <source>Tables for a spreadsheet</source>
        <translation>جداول بيانات</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>صور</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>A newer Windfall has kept your work on this exercise. Use that one, or save your project as a file.</source>
        <translation>حُفظ عملك في هذا التمرين بإصدار أحدث من Windfall. استخدم ذلك الإصدار، أو احفظ مشروعك في ملف.</translation>
    </message>
</context>
<context>
    <name>ProjectFile</name>
    <message>
        <source>&quot;%1&quot; cannot be opened. %2</source>
        <extracomment>%2 is a whole sentence that gives the cause.</extracomment>
        <translation>لا يمكن فتح «%1». %2</translation>
    </message>
    <message>
        <source>There is no file or example called &quot;%1&quot;.</source>
        <translation>لا يوجد ملف أو مثال اسمه «%1».</translation>
    </message>
    <message>
        <source>It is not a Scratch project.</source>
        <translation>ليس من مشاريع Scratch.</translation>
    </message>
    <message>
        <source>It is not a Scratch sprite.</source>
        <translation>ليس من كائنات Scratch.</translation>
    </message>
    <message>
        <source>The project is too big to save. Empty its longest lists and try again.</source>
        <translation>المشروع أكبر من أن يُحفظ. أفرغ أطول لوائحه وحاول من جديد.</translation>
    </message>
    <message>
        <source>The project is too big to save. Delete some sounds or costumes and try again.</source>
        <translation>المشروع أكبر من أن يُحفظ. احذف بعض الأصوات أو المظاهر وحاول من جديد.</translation>
    </message>
    <message>
        <source>The project is too big to save. %1 Take some away and try again.</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>المشروع أكبر من أن يُحفظ. %1 احذف بعضها وحاول من جديد.</translation>
    </message>
    <message>
        <source>It is not a Scratch project, and as text it is longer than %1 MB.</source>
        <translation>ليس من مشاريع Scratch، وهو كنص أطول من %1 MB.</translation>
    </message>
    <message>
        <source>It is not a Scratch project. %1</source>
        <extracomment>%1 is a whole sentence that says why it is not text either.</extracomment>
        <translation>ليس من مشاريع Scratch. %1</translation>
    </message>
</context>
<context>
    <name>ProjectText</name>
    <message>
        <source>The quotes here do not match. Put one before and one after the whole text.</source>
        <translation>علامتا الاقتباس هنا غير متطابقتين. ضع واحدة قبل النص كله وواحدة بعده.</translation>
    </message>
    <message>
        <source>“%1” means nothing after “%2”. Check its spelling and its numbers.</source>
        <translation>لا معنى لـ «%1» بعد «%2». راجع إملاءه وأعداده.</translation>
    </message>
    <message>
        <source>This text is too long for one project.</source>
        <translation>هذا النص أطول من أن يكون مشروعًا واحدًا.</translation>
    </message>
    <message>
        <source>After //@ write stage, or one of these and a name: sprite, variable, list, costume, sound, monitor.</source>
        <translation>بعد ‎//@‎ اكتب stage، أو واحدة من هذه ثم اسمًا: sprite, variable, list, costume, sound, monitor.</translation>
    </message>
    <message>
        <source>Scratch keeps this name for the stage. Pick another.</source>
        <translation>يحجز Scratch هذا الاسم للمنصة. اختر غيره.</translation>
    </message>
    <message>
        <source>A variable holds one value. Put quotes around text that has a comma, and write decimals with a point.</source>
        <translation>يحمل المتغير قيمة واحدة. ضع النص الذي فيه فاصلة بين علامتي اقتباس، واكتب الكسور العشرية بنقطة.</translation>
    </message>
    <message>
        <source>There is no variable or list called “%1” to show.</source>
        <translation>لا يوجد متغير أو لائحة باسم «%1» لإظهاره.</translation>
    </message>
    <message>
        <source>There are too many blocks for one project.</source>
        <translation>اللبنات أكثر مما يتسع له مشروع واحد.</translation>
    </message>
    <message>
        <source>There are no scripts in this text. Write one block on each line, like: move (10) steps</source>
        <translation>لا توجد مقاطع في هذا النص. اكتب لبنة واحدة في كل سطر، مثل: تحرك (10) خطوة</translation>
    </message>
    <message>
        <source>This text has more than %L1 lines.</source>
        <translation>في هذا النص أكثر من %L1 سطر.</translation>
    </message>
    <message>
        <source>These scripts have more than %L1 letters.</source>
        <translation>في هذه المقاطع أكثر من %L1 حرف.</translation>
    </message>
    <message>
        <source>These lists have more than %L1 items.</source>
        <translation>في هذه اللوائح أكثر من %L1 عنصر.</translation>
    </message>
</context>
<context>
    <name>ProjectWarnings</name>
    <message>
        <source>Video Sensing</source>
        <translation>استشعار الفيديو</translation>
    </message>
    <message>
        <source>Text to Speech</source>
        <translation>نص إلى كلام</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>ترجم</translation>
    </message>
    <message>
        <source>Face Sensing</source>
        <translation>استشعار الوجه</translation>
    </message>
    <message>
        <source>Windfall does not have the block &quot;%1&quot;. It is kept, but does nothing.</source>
        <translation>ليست في Windfall اللبنة «%1». ستبقى، لكنها لا تفعل شيئًا.</translation>
    </message>
    <message>
        <source>Windfall does not have the extension &quot;%1&quot;. Its blocks are kept, but do not work here.</source>
        <translation>ليست في Windfall الإضافة «%1». ستبقى لبناتها، لكنها لا تعمل هنا.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; is missing. A stand-in is shown.</source>
        <translation>الصورة «%1» في «%2» مفقودة. تظهر مكانها صورة بديلة.</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is missing. It will be silent.</source>
        <translation>الصوت «%1» في «%2» مفقود. سيكون صامتًا.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; is damaged or too big. A stand-in is shown.</source>
        <translation>الصورة «%1» في «%2» تالفة أو كبيرة جدًا. تظهر مكانها صورة بديلة.</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is damaged or too long. It will be silent.</source>
        <translation>الصوت «%1» في «%2» تالف أو طويل جدًا. سيكون صامتًا.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; may look different in Scratch. Windfall cannot draw: %3.</source>
        <translation>قد تبدو الصورة «%1» في «%2» مختلفة في Scratch. لا يستطيع Windfall رسم: %3.</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is in the AAC (M4A) format, which Windfall cannot play. It is kept and takes its usual time, but will be silent.</source>
        <translation>الصوت «%1» في «%2» بصيغة AAC (M4A) التي لا يستطيع Windfall تشغيلها. سيبقى ويستغرق وقته المعتاد، لكنه سيكون صامتًا.</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>الإطار %1</translation>
    </message>
</context>
<context>
    <name>ReadyMade</name>
    <message>
        <source>After the check had put it in place, %1 did not move.</source>
        <translation>لم يتحرك %1 بعد أن وضعه الفحص في مكانه.</translation>
    </message>
    <message>
        <source>%1 moves step by step after the green flag is clicked.</source>
        <translation>يتحرك %1 خطوة خطوة بعد نقر العلم الأخضر.</translation>
    </message>
    <message>
        <source>%1 can be seen on the stage.</source>
        <translation>يظهر %1 على المنصة.</translation>
    </message>
    <message>
        <source>%1 falls to %2 and bounces clear of it, wherever %2 is.</source>
        <translation>يسقط %1 إلى %2 ويرتد مبتعدًا عنه، أينما كان %2.</translation>
    </message>
    <message>
        <source>%1 comes down again after a bounce.</source>
        <translation>ينزل %1 من جديد بعد الارتداد.</translation>
    </message>
    <message>
        <source>%1 goes on bouncing, a little lower each time.</source>
        <translation>يواصل %1 الارتداد، بارتفاع أقل قليلًا كل مرة.</translation>
    </message>
    <message>
        <source>%1 fell from %3 steps above %2, and bounced up to %4.</source>
        <translation>سقط %1 من ارتفاع %3 خطوة فوق %2، وارتد إلى ارتفاع %4.</translation>
    </message>
    <message>
        <source>A shorter fall gives %1 a lower bounce.</source>
        <translation>السقوط الأقصر يعطي %1 ارتدادًا أقل ارتفاعًا.</translation>
    </message>
    <message>
        <source>%1 bounced %3 steps high after a long fall, and %4 after a short one.</source>
        <translation>ارتد %1 إلى ارتفاع %3 خطوة بعد سقوط طويل، و %4 بعد سقوط قصير.</translation>
    </message>
    <message>
        <source>%1 falls after the green flag is clicked.</source>
        <translation>يسقط %1 بعد نقر العلم الأخضر.</translation>
    </message>
    <message>
        <source>%1 fell about %3 steps at a time, all the way.</source>
        <translation>سقط %1 نحو %3 خطوة كل مرة، طوال الطريق.</translation>
    </message>
    <message>
        <source>%1 fell %3 steps a frame at first and %4 at most, but did not speed up little by little.</source>
        <translation>سقط %1 بسرعة %3 خطوة في الإطار أولًا و %4 على الأكثر، لكن سرعته لم تزد شيئًا فشيئًا.</translation>
    </message>
    <message>
        <source>After another click on the green flag, %1 starts slowly again.</source>
        <translation>بعد نقر العلم الأخضر مرة أخرى، يبدأ %1 ببطء من جديد.</translation>
    </message>
    <message>
        <source>%1 began with %3 steps a frame the first time, and with %4 the second time.</source>
        <translation>بدأ %1 بسرعة %3 خطوة في الإطار في المرة الأولى، وبسرعة %4 في الثانية.</translation>
    </message>
    <message>
        <source>%1 falls at the same speed all the way.</source>
        <translation>يسقط %1 بالسرعة نفسها طوال الطريق.</translation>
    </message>
    <message>
        <source>The steps of %1 were between %3 and %4 long.</source>
        <translation>كان طول خطوات %1 بين %3 و %4.</translation>
    </message>
    <message>
        <source>%1 falls faster and faster.</source>
        <translation>يسقط %1 أسرع فأسرع.</translation>
    </message>
    <message>
        <source>%1 falls with the right gravity.</source>
        <translation>يسقط %1 بالجاذبية الصحيحة.</translation>
    </message>
    <message>
        <source>%1 fell too fast to measure: up to %3 steps a frame.</source>
        <translation>سقط %1 أسرع من أن يُقاس: حتى %3 خطوة في الإطار.</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %3 in each frame, so it fell too fast.</source>
        <translation>تغيرت السرعة المتجهة y للكائن %1 بمقدار %3 في كل إطار، فسقط أسرع مما يجب.</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %3 in each frame, so it sped up too little.</source>
        <translation>تغيرت السرعة المتجهة y للكائن %1 بمقدار %3 في كل إطار، فزادت سرعته أقل مما يجب.</translation>
    </message>
    <message>
        <source>In the air, the key does not make %1 jump again.</source>
        <translation>في الهواء، لا يجعل المفتاح %1 يقفز مرة أخرى.</translation>
    </message>
    <message>
        <source>%1 was %3 steps above %2, and the key sent it up by %4.</source>
        <translation>كان %1 على ارتفاع %3 خطوة فوق %2، ورفعه المفتاح بمقدار %4.</translation>
    </message>
    <message>
        <source>%1 comes down again, however the key is pressed.</source>
        <translation>ينزل %1 من جديد، كيفما ضُغط المفتاح.</translation>
    </message>
    <message>
        <source>%1 jumps when the key is pressed, wherever %2 is.</source>
        <translation>يقفز %1 عند ضغط المفتاح، أينما كان %2.</translation>
    </message>
    <message>
        <source>%1 rises smoothly in a jump.</source>
        <translation>يرتفع %1 بسلاسة عند القفز.</translation>
    </message>
    <message>
        <source>%1 went up %3 steps in a single frame.</source>
        <translation>ارتفع %1 بمقدار %3 خطوة في إطار واحد.</translation>
    </message>
    <message>
        <source>%1 stops on %2, wherever %2 is.</source>
        <translation>يتوقف %1 على %2، أينما كان %2.</translation>
    </message>
    <message>
        <source>%1 rests with its feet on top of %2, wherever %2 is.</source>
        <translation>يستقر %1 وقدماه على سطح %2، أينما كان %2.</translation>
    </message>
    <message>
        <source>%1 goes all the way round %2.</source>
        <translation>يدور %1 دورة كاملة حول %2.</translation>
    </message>
    <message>
        <source>In this lap %1 went %3 degrees round %2.</source>
        <translation>في هذه الدورة قطع %1 زاوية %3 درجة حول %2.</translation>
    </message>
    <message>
        <source>On an oval orbit, %1 goes faster near %2 and slower far from it, as gravity makes it.</source>
        <translation>في المدار البيضوي، يسرع %1 قرب %2 ويبطئ بعيدًا عنه، كما تفعل الجاذبية.</translation>
    </message>
    <message>
        <source>%1 moved %3 steps a frame when nearest, and %4 when farthest.</source>
        <translation>تحرك %1 بسرعة %3 خطوة في الإطار عند أقرب نقطة، و %4 عند أبعد نقطة.</translation>
    </message>
    <message>
        <source>Something other than the pull of %2 slowed %1 down, by %3 in 100.</source>
        <translation>شيء غير جذب %2 أبطأ %1، بنسبة %3 في المئة.</translation>
    </message>
    <message>
        <source>The orbit of %1 keeps its size, lap after lap.</source>
        <translation>يحافظ مدار %1 على حجمه، دورة بعد دورة.</translation>
    </message>
    <message>
        <source>%1 went up to %3 steps from %2 in its first lap, and %4 in a later one.</source>
        <translation>ابتعد %1 حتى %3 خطوة عن %2 في دورته الأولى، و %4 في دورة لاحقة.</translation>
    </message>
    <message>
        <source>Several clones of %1 can be seen falling at once.</source>
        <translation>تظهر عدة نسخ من %1 وهي تسقط معًا.</translation>
    </message>
    <message>
        <source>The most clones of %1 that fell at once was %3.</source>
        <translation>أكبر عدد من نسخ %1 سقط معًا هو %3.</translation>
    </message>
    <message>
        <source>All the clones of %1 fell at the same speed.</source>
        <translation>سقطت كل نسخ %1 بالسرعة نفسها.</translation>
    </message>
    <message>
        <source>No clone of %1 fell all the way.</source>
        <translation>لم تسقط أي نسخة من %1 حتى النهاية.</translation>
    </message>
    <message>
        <source>Each clone of %1 has a speed of its own, which no other disturbs.</source>
        <translation>لكل نسخة من %1 سرعتها، ولا تؤثر فيها نسخة أخرى.</translation>
    </message>
    <message>
        <source>Each clone of %1 starts slowly and speeds up evenly, however many there are.</source>
        <translation>تبدأ كل نسخة من %1 ببطء وتزيد سرعتها بانتظام، مهما كان عدد النسخ.</translation>
    </message>
    <message>
        <source>%1 slowed down in the air, from %3 steps a frame to %4.</source>
        <translation>أبطأ %1 في الهواء، من %3 خطوة في الإطار إلى %4.</translation>
    </message>
    <message>
        <source>The speed of %1 grew by %3 in a frame at first, and later by %4.</source>
        <translation>زادت سرعة %1 بمقدار %3 في الإطار أولًا، ثم بمقدار %4.</translation>
    </message>
    <message>
        <source>%1 fell %3 steps a frame at first, and %4 at most.</source>
        <translation>سقط %1 بسرعة %3 خطوة في الإطار أولًا، و %4 على الأكثر.</translation>
    </message>
    <message>
        <source>%1 stays on the stage, whichever arrow key is held.</source>
        <translation>يبقى %1 على المنصة، أيًا كان مفتاح السهم المضغوط.</translation>
    </message>
    <message>
        <source>The middle of %1 went past the edge, to x = %3, y = %4.</source>
        <translation>تجاوز وسط %1 الحافة، إلى x = %3، y = %4.</translation>
    </message>
    <message>
        <source>%1 came down to %2, and stayed there.</source>
        <translation>نزل %1 إلى %2، وبقي هناك.</translation>
    </message>
    <message>
        <source>The check put %1 at y = %3, and it went to y = %4.</source>
        <translation>وضع الفحص %1 عند y = %3، فذهب إلى y = %4.</translation>
    </message>
    <message>
        <source>%1 jumped once. At the next press it rose %3 steps at most.</source>
        <translation>قفز %1 مرة. وعند الضغطة التالية ارتفع %3 خطوة على الأكثر.</translation>
    </message>
    <message>
        <source>The check moved %2 and held the key down. %1 rose %3 steps at most.</source>
        <translation>نقل الفحص %2 وأبقى المفتاح مضغوطًا. ارتفع %1 بمقدار %3 خطوة على الأكثر.</translation>
    </message>
    <message>
        <source>If %1 sinks into %2, it is out again by the next frame.</source>
        <translation>إذا غاص %1 في %2، خرج منه بحلول الإطار التالي.</translation>
    </message>
    <message>
        <source>No variable has the name &quot;%1&quot;.</source>
        <translation>لا يوجد متغير اسمه «%1».</translation>
    </message>
    <message>
        <source>The project has a variable called &quot;%1&quot;, which the check can set.</source>
        <translation>في المشروع متغير اسمه «%1»، يستطيع الفحص تحديد قيمته.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Stage</source>
        <translation>المنصة</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ملف</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>الدرجة</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>الفحوص</translation>
    </message>
    <message>
        <source>Full marks: %1 of %2</source>
        <translation>الدرجة الكاملة: %1 من %2</translation>
    </message>
    <message>
        <source>Most common misses</source>
        <translation>أكثر الإخفاقات شيوعًا</translation>
    </message>
    <message>
        <source>Missed by %1: %2</source>
        <translation>أخفق فيه %1: %2</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>المتوقع: %1</translation>
    </message>
    <message>
        <source>Your teacher chose this mark. The checks gave %1.</source>
        <translation>اختار معلمك هذه الدرجة. أما الفحوص فأعطت %1.</translation>
    </message>
    <message>
        <source>No marks count until this works.</source>
        <translation>لا تُحسب أي درجة حتى يعمل هذا.</translation>
    </message>
    <message>
        <source>Nobody has handed anything in.</source>
        <translation>لم يسلّم أحد شيئًا.</translation>
    </message>
    <message>
        <source>Found in %1: %2</source>
        <translation>وُجد عند %1: %2</translation>
    </message>
    <message>
        <source>Most common causes</source>
        <translation>أكثر الأسباب شيوعًا</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>السبب المرجح: %1</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Lab Report</source>
        <translation>تقرير المختبر</translation>
    </message>
    <message>
        <source>The report has your words, the plots with their fits, the stage and your scripts.</source>
        <translation>في التقرير كلماتك، والرسوم البيانية مع مطابقاتها، والمنصة، ومقاطعك.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>My question</source>
        <translation>سؤالي</translation>
    </message>
    <message>
        <source>What did you want to find out?</source>
        <translation>ماذا أردت أن تكتشف؟</translation>
    </message>
    <message>
        <source>What I expected</source>
        <translation>ما توقعته</translation>
    </message>
    <message>
        <source>What did you think would happen, and why?</source>
        <translation>ماذا ظننت أنه سيحدث، ولماذا؟</translation>
    </message>
    <message>
        <source>What I found</source>
        <translation>ما وجدته</translation>
    </message>
    <message>
        <source>What do the plots show? Were you right?</source>
        <translation>ماذا تبيّن الرسوم البيانية؟ هل كنت محقًا؟</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>حفظ التقرير…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>حفظ التقرير</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>صفحات ويب</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. Open it in a browser to print it.</source>
        <translation>حُفظ «%1». افتحه في متصفح لتطبعه.</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The roster &quot;%1&quot; cannot be read. %2</source>
        <extracomment>%2 is a whole sentence that calls the file &quot;it&quot;.</extracomment>
        <translation>لا يمكن قراءة ملف قائمة الصف «%1». %2</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>حجمه أكبر من %1 MB.</translation>
    </message>
    <message>
        <source>It has no column called &quot;Name&quot;, or &quot;First name&quot; and &quot;Last name&quot;. Give the names such a heading.</source>
        <translation>ليس فيه عمود اسمه «Name»، أو «First name» و«Last name». ضع فوق الأسماء عنوانًا كهذا بالإنجليزية.</translation>
    </message>
    <message>
        <source>There are no names in it.</source>
        <translation>ليس فيه أسماء.</translation>
    </message>
</context>
<context>
    <name>RunLimits</name>
    <message>
        <source>Some text has stopped growing, because it would have more than %L1 letters. Look for a loop that keeps joining.</source>
        <translation>توقف نص عن النمو، لأنه كان سيزيد على %L1 حرف. ابحث عن حلقة تربط النصوص بلا توقف.</translation>
    </message>
    <message>
        <source>No more text can be joined, because the project&apos;s text has filled the memory. Empty its longest lists.</source>
        <translation>لا يمكن ربط نصوص أخرى، لأن نصوص المشروع ملأت الذاكرة. أفرغ أطول لوائحه.</translation>
    </message>
    <message>
        <source>Clones of &quot;%1&quot; kept making more clones without a rest, so no more were made. Put a wait before &quot;create clone&quot;.</source>
        <translation>ظلت نسخ «%1» تنشئ نسخًا بلا توقف، فأُوقف إنشاؤها. ضع «انتظر» قبل «أنشئ نسخةً من».</translation>
    </message>
    <message>
        <source>The project was stopped, because its lists and clones hold more than %L1 items. Use shorter lists or fewer clones.</source>
        <translation>أُوقف المشروع، لأن في لوائحه ونسخه أكثر من %L1 عنصر. استخدم لوائح أقصر أو نسخًا أقل.</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>&quot;%1&quot; was not saved: the disk is full. Make room, or save somewhere else.</source>
        <translation>لم يُحفظ «%1»: القرص ممتلئ. أفرغ مساحة، أو احفظ في مكان آخر.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: that place is read-only. Save somewhere else.</source>
        <translation>لم يُحفظ «%1»: هذا المكان للقراءة فقط. احفظ في مكان آخر.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: a folder has that name. Pick another name.</source>
        <translation>لم يُحفظ «%1»: يوجد مجلد بهذا الاسم. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: the name is too long. Pick a shorter one.</source>
        <translation>لم يُحفظ «%1»: الاسم طويل جدًا. اختر اسمًا أقصر.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: its folder is not there. If it was on a USB stick, plug that in again, or save somewhere else.</source>
        <translation>لم يُحفظ «%1»: مجلده غير موجود. إن كان على ذاكرة USB فصِلها من جديد، أو احفظ في مكان آخر.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: the disk would not take it. Save somewhere else.</source>
        <translation>لم يُحفظ «%1»: لم يقبله القرص. احفظ في مكان آخر.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: another program has it open. Close it there and save again, or pick another name.</source>
        <translation>لم يُحفظ «%1»: إنه مفتوح في برنامج آخر. أغلقه هناك واحفظ من جديد، أو اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: Windows keeps that name for itself. Pick another name.</source>
        <translation>لم يُحفظ «%1»: يحجز Windows هذا الاسم لنفسه. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: a name cannot have any of &lt; &gt; : &quot; | ? * in it. Pick another name.</source>
        <translation>لم يُحفظ «%1»: لا يجوز أن يكون في الاسم أي من &lt; &gt; : &quot; | ? * فاختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: its folder is on the network, which does not answer. Try again, or save somewhere else.</source>
        <translation>لم يُحفظ «%1»: مجلده على الشبكة، وهي لا تستجيب. حاول من جديد، أو احفظ في مكان آخر.</translation>
    </message>
</context>
<context>
    <name>Sb3Reader</name>
    <message>
        <source>A variable or list of &quot;%1&quot; was damaged and was left out.</source>
        <translation>كان في «%1» متغير تالف أو لائحة تالفة، فتُرك ذلك.</translation>
    </message>
    <message>
        <source>A sprite was damaged and was left out.</source>
        <translation>كان أحد الكائنات تالفًا، فتُرك.</translation>
    </message>
</context>
<context>
    <name>ScriptConverter</name>
    <message>
        <source>The Scratch 2 block &quot;%1&quot; does not exist any more and was left out.</source>
        <translation>لبنة Scratch 2 المسماة «%1» لم تعد موجودة، فتُركت.</translation>
    </message>
</context>
<context>
    <name>ScriptReader</name>
    <message>
        <source>Some blocks of &quot;%1&quot; belonged to no script and were left out.</source>
        <translation>بعض لبنات «%1» لا تتبع أي مقطع، فتُركت.</translation>
    </message>
    <message>
        <source>A script of &quot;%1&quot; was joined up in a circle, which was cut open.</source>
        <translation>كان أحد مقاطع «%1» موصولًا في دائرة مغلقة، ففُتحت.</translation>
    </message>
    <message>
        <source>Some blocks of &quot;%1&quot; are missing or damaged.</source>
        <translation>بعض لبنات «%1» مفقودة أو تالفة.</translation>
    </message>
</context>
<context>
    <name>ScriptsHtml</name>
    <message>
        <source>Stage</source>
        <translation>المنصة</translation>
    </message>
    <message>
        <source>More scripts are in the project: %1.</source>
        <translation>في المشروع مقاطع أخرى: %1.</translation>
    </message>
</context>
<context>
    <name>SoundFile</name>
    <message>
        <source>the sound file is damaged, or is not a WAV or MP3 file</source>
        <translation>ملف الصوت تالف، أو ليس من نوع WAV أو MP3</translation>
    </message>
    <message>
        <source>the sound is too long</source>
        <translation>الصوت طويل جدًا</translation>
    </message>
    <message>
        <source>the sound file is missing or empty</source>
        <translation>ملف الصوت مفقود أو فارغ</translation>
    </message>
    <message>
        <source>the sound is in the AAC (M4A) format, not WAV or MP3</source>
        <translation>الصوت بصيغة AAC (M4A)، لا WAV ولا MP3</translation>
    </message>
</context>
<context>
    <name>SoundRecipe</name>
    <message>
        <source>the sound recipe has a mistake in “%1”</source>
        <translation>في وصفة الصوت خطأ عند «%1»</translation>
    </message>
    <message>
        <source>the sound recipe is too long</source>
        <translation>وصفة الصوت طويلة جدًا</translation>
    </message>
</context>
<context>
    <name>SoundWorker</name>
    <message>
        <source>A long sound takes a moment…</source>
        <translation>الصوت الطويل يحتاج إلى لحظة…</translation>
    </message>
    <message>
        <source>Scratch takes sounds of up to 10 MB, so a bigger one is made into a smaller MP3.</source>
        <translation>يقبل Scratch أصواتًا حتى ‎10 MB، لذلك يُحوَّل الصوت الأكبر إلى ملف MP3 أصغر.</translation>
    </message>
</context>
<context>
    <name>Speaker</name>
    <message>
        <source>The computer&apos;s sound is not working. Check its speaker and its sound settings.</source>
        <translation>صوت الحاسوب لا يعمل. تحقق من السماعة ومن إعدادات الصوت.</translation>
    </message>
</context>
<context>
    <name>StateLine</name>
    <message>
        <source>The project&apos;s state is too big to write: more than %1 MB, or more than %2 things said. Try fewer --frames.</source>
        <translation>حالة المشروع أكبر من أن تُكتب: أكثر من %1 MB، أو أكثر من %2 قول. جرّب قيمة أقل للخيار --frames.</translation>
    </message>
</context>
<context>
    <name>Submissions</name>
    <message>
        <source>The zip has a password. Unpack it first.</source>
        <translation>لملف zip كلمة مرور. فك ضغطه أولًا.</translation>
    </message>
    <message>
        <source>The file is too large to open.</source>
        <translation>الملف أكبر من أن يُفتح.</translation>
    </message>
    <message>
        <source>The file is damaged inside the zip. Download the zip again.</source>
        <translation>الملف تالف داخل ملف zip. نزّل ملف zip من جديد.</translation>
    </message>
    <message>
        <source>The zip has lost its end, so files may be missing. Download it again.</source>
        <translation>نهاية ملف zip مفقودة، فقد تنقص ملفات. نزّله من جديد.</translation>
    </message>
    <message>
        <source>There is no file or folder called &quot;%1&quot;.</source>
        <translation>لا يوجد ملف أو مجلد اسمه «%1».</translation>
    </message>
    <message>
        <source>This folder cannot be read. Ask for a new copy of it.</source>
        <translation>لا يمكن قراءة هذا المجلد. اطلب نسخة جديدة منه.</translation>
    </message>
    <message>
        <source>This is not a file, or it is a link that leads nowhere.</source>
        <translation>هذا ليس ملفًا، أو هو رابط لا يقود إلى شيء.</translation>
    </message>
    <message>
        <source>This zip is inside too many other zips. Unpack it first.</source>
        <translation>ملف zip هذا داخل ملفات zip كثيرة جدًا. فك ضغطه أولًا.</translation>
    </message>
    <message>
        <source>This file cannot be read. Ask for a new copy of it.</source>
        <translation>لا يمكن قراءة هذا الملف. اطلب نسخة جديدة منه.</translation>
    </message>
    <message>
        <source>This is the exercise itself, not work on it. Work comes from &quot;Save to Hand In&quot;.</source>
        <translation>هذا هو التمرين نفسه، وليس حلًا له. يأتي عمل الطالب من «حفظ للتسليم».</translation>
    </message>
    <message>
        <source>This is not a project.</source>
        <translation>هذا ليس مشروعًا.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>It has more than %1 rows. Save a shorter part of it.</source>
        <translation>فيه أكثر من %1 صف. احفظ جزءًا أقصر منه.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB. Save a shorter part of it.</source>
        <translation>حجمه أكبر من %1 MB. احفظ جزءًا أقصر منه.</translation>
    </message>
    <message>
        <source>It is a spreadsheet&apos;s own file. Open it there, and save it as CSV.</source>
        <translation>إنه ملف خاص ببرنامج جداول. افتحه فيه، واحفظه بصيغة CSV.</translation>
    </message>
</context>
<context>
    <name>TeacherPassword</name>
    <message>
        <source>Teacher&apos;s Password</source>
        <translation>كلمة مرور المعلم</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>موافق</translation>
    </message>
    <message>
        <source>The two are not the same. Type them again.</source>
        <translation>الكلمتان مختلفتان. اكتبهما من جديد.</translation>
    </message>
    <message>
        <source>Where learners share your login, it keeps them from model answers and marks. Leave both empty to have none.</source>
        <translation>إذا كان الطلاب يستخدمون حسابك، فهي تحجب عنهم الحلول النموذجية والدرجات. اترك الخانتين فارغتين لإلغائها.</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>كلمة المرور الجديدة</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>أعد كتابتها</translation>
    </message>
    <message>
        <source>The teacher&apos;s commands now ask for it.</source>
        <translation>ستطلبها أوامر المعلم من الآن.</translation>
    </message>
    <message>
        <source>There is no teacher&apos;s password now.</source>
        <translation>لا توجد الآن كلمة مرور للمعلم.</translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation>هذه ليست كلمة المرور.</translation>
    </message>
    <message>
        <source>This is for teachers.</source>
        <translation>هذا للمعلمين.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>كلمة المرور</translation>
    </message>
</context>
<context>
    <name>TeachersNotes</name>
    <message>
        <source>The marks that you changed for this exercise are damaged, or were kept by a newer Windfall.</source>
        <translation>الدرجات التي غيّرتها لهذا التمرين تالفة، أو حُفظت بإصدار أحدث من Windfall.</translation>
    </message>
</context>
<context>
    <name>Traces</name>
    <message>
        <source>My prediction</source>
        <translation>توقّعي</translation>
    </message>
    <message>
        <source>item number</source>
        <translation>رقم العنصر</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>ثانية</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>الإطارات</translation>
    </message>
</context>
<context>
    <name>UndoGuide</name>
    <message>
        <source>Undone: %1</source>
        <translation>تم التراجع: %1</translation>
    </message>
    <message>
        <source>Done again: %1</source>
        <translation>تمت الإعادة: %1</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>m/s³</source>
        <translation>m/s³</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>بكسل</translation>
    </message>
    <message>
        <source>pixels/frame</source>
        <translation>بكسل/إطار</translation>
    </message>
    <message>
        <source>pixels/frame²</source>
        <translation>بكسل/إطار²</translation>
    </message>
    <message>
        <source>pixels/frame³</source>
        <translation>بكسل/إطار³</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>في الثانية</translation>
    </message>
    <message>
        <source>per frame</source>
        <translation>في الإطار</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>الإطارات</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>kg·pixels²/frame²</source>
        <translation>kg·بكسل²/إطار²</translation>
    </message>
    <message>
        <source>J/s</source>
        <translation>J/s</translation>
    </message>
</context>
<context>
    <name>Variations</name>
    <message>
        <source>with a pause of 2 seconds first</source>
        <translation>مع توقف ثانيتين في البداية</translation>
    </message>
    <message>
        <source>with other names for its sprites</source>
        <translation>بأسماء أخرى لكائناته</translation>
    </message>
    <message>
        <source>with a smaller sprite</source>
        <translation>بكائن أصغر</translation>
    </message>
    <message>
        <source>with smaller steps</source>
        <translation>بخطوات أصغر</translation>
    </message>
    <message>
        <source>with bigger steps</source>
        <translation>بخطوات أكبر</translation>
    </message>
    <message>
        <source>The model answer %1 fails &quot;%2&quot;. %3</source>
        <extracomment>%1 is such as &quot;with a pause first&quot;. %3 is a whole sentence.</extracomment>
        <translation>الحل النموذجي %1 يفشل في «%2». %3</translation>
    </message>
    <message>
        <source>The model answer %1 still gets full marks.</source>
        <translation>الحل النموذجي %1 ما زال ينال الدرجة الكاملة.</translation>
    </message>
    <message>
        <source>Sprite %1</source>
        <translation>الكائن %1</translation>
    </message>
    <message>
        <source>without &quot;%1&quot;</source>
        <translation>من دون «%1»</translation>
    </message>
    <message>
        <source>with the sign turned in &quot;%1&quot;</source>
        <translation>مع عكس الإشارة في «%1»</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>%1 was not moving up or down.</source>
        <translation>لم يكن %1 يتحرك إلى أعلى أو أسفل.</translation>
    </message>
    <message>
        <source>%1 was rising %2 steps a frame.</source>
        <translation>كان %1 يرتفع %2 خطوة في الإطار.</translation>
    </message>
    <message>
        <source>%1 was falling %2 steps a frame.</source>
        <translation>كان %1 يسقط %2 خطوة في الإطار.</translation>
    </message>
    <message>
        <source>%1 was not moving sideways.</source>
        <translation>لم يكن %1 يتحرك جانبيًا.</translation>
    </message>
    <message>
        <source>%1 was moving right %2 steps a frame.</source>
        <translation>كان %1 يتحرك يمينًا %2 خطوة في الإطار.</translation>
    </message>
    <message>
        <source>%1 was moving left %2 steps a frame.</source>
        <translation>كان %1 يتحرك يسارًا %2 خطوة في الإطار.</translation>
    </message>
    <message>
        <source>%1 was %3 steps above %2.</source>
        <translation>كان %1 على ارتفاع %3 خطوة فوق %2.</translation>
    </message>
    <message>
        <source>%1 was %3 steps below the top of %2.</source>
        <translation>كان %1 على عمق %3 خطوة تحت سطح %2.</translation>
    </message>
    <message>
        <source>There were %3 steps of room between %1 and %2.</source>
        <translation>كان بين %1 و %2 فراغ قدره %3 خطوة.</translation>
    </message>
    <message>
        <source>%1 was %3 steps deep in %2.</source>
        <translation>كان %1 غائصًا %3 خطوة في %2.</translation>
    </message>
    <message>
        <source>The middles of %1 and %2 were %3 steps apart.</source>
        <translation>كانت المسافة بين وسط %1 ووسط %2 تساوي %3 خطوة.</translation>
    </message>
    <message>
        <source>Seen from %1, %2 was in direction %3.</source>
        <translation>عند النظر من %1، كان %2 في الاتجاه %3.</translation>
    </message>
    <message>
        <source>The x of %1 changed by %3 in %2 frames.</source>
        <translation>تغير الموضع x للكائن %1 بمقدار %3 خلال %2 إطار.</translation>
    </message>
    <message>
        <source>The y of %1 changed by %3 in %2 frames.</source>
        <translation>تغير الموضع y للكائن %1 بمقدار %3 خلال %2 إطار.</translation>
    </message>
    <message>
        <source>%1 was touching %2.</source>
        <translation>كان %1 يلامس %2.</translation>
    </message>
    <message>
        <source>%1 was not touching %2.</source>
        <translation>لم يكن %1 يلامس %2.</translation>
    </message>
    <message>
        <source>%1 said nothing.</source>
        <translation>لم يقل %1 شيئًا.</translation>
    </message>
    <message>
        <source>%1 said &quot;%2&quot;.</source>
        <translation>قال %1: «%2».</translation>
    </message>
    <message>
        <source>%1 was not there.</source>
        <translation>لم يكن %1 موجودًا.</translation>
    </message>
    <message>
        <source>The check measured %1, which is too far from %2.</source>
        <translation>قاس الفحص %1، وهذا بعيد جدًا عن %2.</translation>
    </message>
    <message>
        <source>%1 was at x = %2.</source>
        <translation>كان %1 عند x = %2.</translation>
    </message>
    <message>
        <source>%1 was at y = %2.</source>
        <translation>كان %1 عند y = %2.</translation>
    </message>
    <message>
        <source>%1 was moving %2 steps a frame.</source>
        <translation>كان %1 يتحرك %2 خطوة في الإطار.</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %2 in one frame.</source>
        <translation>تغيرت السرعة المتجهة y للكائن %1 بمقدار %2 في إطار واحد.</translation>
    </message>
    <message>
        <source>%1 pointed in direction %2.</source>
        <translation>كان %1 يشير إلى الاتجاه %2.</translation>
    </message>
    <message>
        <source>The top of %1 was at y = %2.</source>
        <translation>كان أعلى %1 عند y = %2.</translation>
    </message>
    <message>
        <source>The bottom of %1 was at y = %2.</source>
        <translation>كان أسفل %1 عند y = %2.</translation>
    </message>
    <message>
        <source>The number of clones of %1 was %2.</source>
        <translation>كان عدد نسخ %1 يساوي %2.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>The name of a measurement, and its value.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>There is no sprite called &quot;%1&quot;. Give that name to the sprite that the task is about.</source>
        <translation>لا يوجد كائن اسمه «%1». أعطِ هذا الاسم للكائن الذي تتحدث عنه المهمة.</translation>
    </message>
    <message>
        <source>A loop that runs without screen refresh never ends, or takes far too long. Make sure that it can stop.</source>
        <translation>هناك حلقة تُنفَّذ دون تحديث الشاشة ولا تنتهي، أو تطول كثيرًا. تأكد من أنها تستطيع التوقف.</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; did not finish.</source>
        <translation>لم يكتمل الفحص «%1».</translation>
    </message>
    <message>
        <source>The project took too long to run. Look for a loop that never ends.</source>
        <translation>طال تشغيل المشروع كثيرًا. ابحث عن حلقة لا تنتهي.</translation>
    </message>
    <message>
        <source>The project used too much memory. Look for a list or a text that grows for ever.</source>
        <translation>استهلك المشروع ذاكرة كثيرة جدًا. ابحث عن لائحة أو نص يكبر بلا نهاية.</translation>
    </message>
    <message>
        <source>Windfall could not finish checking this project.</source>
        <translation>لم يستطع Windfall إكمال فحص هذا المشروع.</translation>
    </message>
    <message>
        <source>That was not so in frame %1.</source>
        <translation>لم يتحقق ذلك في الإطار %1.</translation>
    </message>
    <message>
        <source>%1 was hidden, so nobody could watch it.</source>
        <translation>كان %1 مخفيًا، فلم يستطع أحد مراقبته.</translation>
    </message>
    <message>
        <source>The check put %1 in a new place, and held it there.</source>
        <translation>وضع الفحص %1 في مكان جديد، وثبّته هناك.</translation>
    </message>
    <message>
        <source>While the check waited, that number was between %1 and %2.</source>
        <extracomment>It follows the sentence about one measurement.</extracomment>
        <translation>أثناء انتظار الفحص، كان هذا العدد بين %1 و %2.</translation>
    </message>
    <message>
        <source>Before that, %1 fell up to %2 steps a frame.</source>
        <translation>قبل ذلك، سقط %1 بسرعة بلغت %2 خطوة في الإطار.</translation>
    </message>
</context>
<context>
    <name>Watch</name>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>x velocity</source>
        <translation>السرعة المتجهة x</translation>
    </message>
    <message>
        <source>y velocity</source>
        <translation>السرعة المتجهة y</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>x acceleration</source>
        <translation>التسارع x</translation>
    </message>
    <message>
        <source>y acceleration</source>
        <translation>التسارع y</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>التسارع</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. Begin with a sprite&apos;s name and a dot, as in Player.y. This project has %2.</source>
        <translation>لا يمكن مراقبة «%1». ابدأ باسم كائن ثم نقطة، مثل Player.y. في هذا المشروع %2.</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. This project has no variables for all sprites.</source>
        <translation>لا يمكن مراقبة «%1». ليس في هذا المشروع متغيرات لكل الكائنات.</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. After &quot;%2.&quot; you can write %3.</source>
        <translation>لا يمكن مراقبة «%1». بعد «%2.» يمكنك كتابة %3.</translation>
    </message>
    <message>
        <source>%1 (clone %2)</source>
        <translation>%1 (النسخة %2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A sprite&apos;s name, then one of its variables or something measured from it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation>الطاقة الحركية</translation>
    </message>
    <message>
        <source>potential energy</source>
        <translation>الطاقة الكامنة</translation>
    </message>
    <message>
        <source>total energy</source>
        <translation>الطاقة الكلية</translation>
    </message>
    <message>
        <source>distance to %1</source>
        <translation>المسافة إلى %1</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>The scripts to start from</source>
        <translation>مقاطع البداية</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>الخطوات</translation>
    </message>
    <message>
        <source>%1 (needed for any marks)</source>
        <translation>%1 (شرط لكل الدرجات)</translation>
    </message>
    <message>
        <source>%1 (marks: %2)</source>
        <translation>%1 (الدرجات: %2)</translation>
    </message>
    <message>
        <source>What is checked</source>
        <translation>ما يُفحص</translation>
    </message>
    <message>
        <source>A model answer</source>
        <translation>حل نموذجي</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>شغّل</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>لاحظ</translation>
    </message>
    <message>
        <source>Is it real?</source>
        <translation>هل هذا واقعي؟</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>جرّب هذا</translation>
    </message>
    <message>
        <source>The scripts</source>
        <translation>المقاطع البرمجية</translation>
    </message>
    <message>
        <source>The teacher&apos;s copy, with answers</source>
        <translation>نسخة المعلم، مع الإجابات</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>المنصة</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>الأهداف</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>المدة</translation>
    </message>
    <message>
        <source>About %1 minutes.</source>
        <translation>نحو %1 دقيقة.</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>الأخطاء الشائعة</translation>
    </message>
    <message>
        <source>Why do you think so?</source>
        <translation>لماذا تظن ذلك؟</translation>
    </message>
    <message>
        <source>What did you find?</source>
        <translation>ماذا وجدت؟</translation>
    </message>
</context>
<context>
    <name>windfall::AdviceBar</name>
    <message>
        <source>Line</source>
        <translation>خط</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>قطع مكافئ</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Progress of the experiment</source>
        <translation>تقدّم التجربة</translation>
    </message>
    <message>
        <source>Fit the closest straight line</source>
        <translation>طابق أقرب خط مستقيم</translation>
    </message>
    <message>
        <source>Fit the closest parabola</source>
        <translation>طابق أقرب قطع مكافئ</translation>
    </message>
</context>
<context>
    <name>windfall::AnswerBox</name>
    <message>
        <source>Your answer</source>
        <translation>إجابتك</translation>
    </message>
    <message>
        <source>Send the answer</source>
        <translation>إرسال الإجابة</translation>
    </message>
</context>
<context>
    <name>windfall::AssetList</name>
    <message>
        <source>Duplicate</source>
        <translation>مضاعفة</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>ضع في الحقيبة</translation>
    </message>
</context>
<context>
    <name>windfall::AuthorBar</name>
    <message>
        <source>Starter</source>
        <translation>مشروع البداية</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>الحل النموذجي</translation>
    </message>
    <message>
        <source>Try the checks</source>
        <translation>جرّب الفحوص</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>توزيع…</translation>
    </message>
    <message>
        <source>Edit the project that learners begin with</source>
        <translation>عدّل المشروع الذي يبدأ به الطلاب</translation>
    </message>
    <message>
        <source>Edit your own solution, which learners never get</source>
        <translation>عدّل حلك، الذي لا يصل إلى الطلاب أبدًا</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>الفحوص</translation>
    </message>
    <message>
        <source>Instructions…</source>
        <translation>التعليمات…</translation>
    </message>
    <message>
        <source>Expected: %1. What happened: %2</source>
        <translation>المتوقع: %1. ما حدث: %2</translation>
    </message>
    <message>
        <source>Out of %1, the model answer gets %2 and the starter gets %3.</source>
        <translation>من %1، ينال الحل النموذجي %2 وينال مشروع البداية %3.</translation>
    </message>
    <message>
        <source>Hand it out as it is?</source>
        <translation>هل توزّعه كما هو؟</translation>
    </message>
    <message>
        <source>Hand Out Anyway</source>
        <translation>وزّعه رغم ذلك</translation>
    </message>
    <message>
        <source>That is your own copy, with the model answer. Choose another name.</source>
        <translation>هذه نسختك، وفيها الحل النموذجي. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>Give &quot;%1&quot; to your learners. It has no model answer.</source>
        <translation>أعطِ طلابك «%1». ليس فيه الحل النموذجي.</translation>
    </message>
    <message>
        <source>The exercise is not saved</source>
        <translation>لم يُحفظ التمرين</translation>
    </message>
    <message>
        <source>Save the Copy for Learners</source>
        <translation>حفظ نسخة الطلاب</translation>
    </message>
    <message>
        <source>The model answer passes &quot;%1&quot;.</source>
        <translation>ينجح الحل النموذجي في «%1».</translation>
    </message>
    <message>
        <source>The starter passes &quot;%1&quot;.</source>
        <translation>ينجح مشروع البداية في «%1».</translation>
    </message>
    <message>
        <source>The model answer misses &quot;%1&quot;.</source>
        <translation>يفشل الحل النموذجي في «%1».</translation>
    </message>
    <message>
        <source>The starter misses &quot;%1&quot;.</source>
        <translation>يفشل مشروع البداية في «%1».</translation>
    </message>
    <message>
        <source>Changed copies of the model answer that were marked rightly: %1 of %2.</source>
        <translation>النسخ المعدّلة من الحل النموذجي التي صُححت كما يجب: %1 من %2.</translation>
    </message>
    <message>
        <source>The model answer: %1</source>
        <translation>الحل النموذجي: %1</translation>
    </message>
    <message>
        <source>What learners read at first: %1</source>
        <translation>ما يقرؤه الطلاب أولًا: %1</translation>
    </message>
</context>
<context>
    <name>windfall::BackpackPanel</name>
    <message>
        <source>Backpack</source>
        <translation>الحقيبة</translation>
    </message>
    <message>
        <source>Backpack: keep things for other projects</source>
        <translation>الحقيبة: احتفظ بأشياء لمشاريع أخرى</translation>
    </message>
    <message>
        <source>It is not in the backpack</source>
        <translation>لم يوضع في الحقيبة</translation>
    </message>
    <message>
        <source>It is in your backpack. The button above the scripts opens that.</source>
        <translation>صار في حقيبتك. يفتحها الزر الذي فوق المقاطع.</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>تالف</translation>
    </message>
    <message>
        <source>script</source>
        <translation>مقطع</translation>
    </message>
    <message>
        <source>sprite</source>
        <translation>كائن</translation>
    </message>
    <message>
        <source>costume</source>
        <translation>مظهر</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>صوت</translation>
    </message>
    <message>
        <source>This cannot be taken out</source>
        <translation>لا يمكن إخراج هذا</translation>
    </message>
    <message>
        <source>Throw &quot;%1&quot; out of the backpack?</source>
        <translation>هل تتخلص من «%1» الذي في الحقيبة؟</translation>
    </message>
    <message>
        <source>Undo cannot bring it back. Projects that have it keep it.</source>
        <translation>لن يعيده التراجع. لكنه يبقى في المشاريع التي تحتويه.</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>تخلّص منه</translation>
    </message>
    <message>
        <source>Add to the Project</source>
        <translation>إضافة إلى المشروع</translation>
    </message>
    <message>
        <source>Throw Away…</source>
        <translation>تخلّص منه…</translation>
    </message>
    <message>
        <source>This is your backpack. Drag scripts, sprites, costumes and sounds here, to use them in other projects.</source>
        <translation>هذه حقيبتك. اسحب إليها المقاطع والكائنات والمظاهر والأصوات، لتستخدمها في مشاريع أخرى.</translation>
    </message>
</context>
<context>
    <name>windfall::BlockCommands</name>
    <message>
        <source>Add Blocks</source>
        <translation>إضافة لبنات</translation>
    </message>
    <message>
        <source>Delete Block</source>
        <translation>حذف اللبنة</translation>
    </message>
    <message>
        <source>Cut Blocks</source>
        <translation>قص اللبنات</translation>
    </message>
    <message>
        <source>Copy Blocks</source>
        <translation>نسخ اللبنات</translation>
    </message>
    <message>
        <source>Paste Blocks</source>
        <translation>لصق اللبنات</translation>
    </message>
    <message>
        <source>Duplicate Blocks</source>
        <translation>مضاعفة اللبنات</translation>
    </message>
    <message>
        <source>Insert Block…</source>
        <translation>إدراج لبنة…</translation>
    </message>
    <message>
        <source>Edit Blocks with the Keyboard</source>
        <translation>تعديل اللبنات بلوحة المفاتيح</translation>
    </message>
    <message>
        <source>Clean Up Blocks</source>
        <translation>ترتيب اللبنات</translation>
    </message>
    <message>
        <source>Find Blocks…</source>
        <translation>بحث عن لبنات…</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>اذهب إلى التعريف</translation>
    </message>
    <message>
        <source>List Uses</source>
        <translation>أماكن الاستخدام</translation>
    </message>
    <message>
        <source>What Does This Block Do?</source>
        <translation>ماذا تفعل هذه اللبنة؟</translation>
    </message>
    <message>
        <source>Zoom In on Blocks</source>
        <translation>تكبير اللبنات</translation>
    </message>
    <message>
        <source>Zoom Out from Blocks</source>
        <translation>تصغير اللبنات</translation>
    </message>
    <message>
        <source>Normal Block Size</source>
        <translation>الحجم العادي للبنات</translation>
    </message>
    <message>
        <source>Show All Scripts</source>
        <translation>إظهار كل المقاطع</translation>
    </message>
    <message>
        <source>First choose a variable, a list, a message or one of your own blocks.</source>
        <translation>اختر أولًا متغيرًا أو لائحة أو رسالة أو إحدى لبناتك.</translation>
    </message>
    <message>
        <source>Delete Comment</source>
        <translation>حذف التعليق</translation>
    </message>
    <message>
        <source>Delete all of this sprite&apos;s blocks?</source>
        <translation>هل تحذف كل لبنات هذا الكائن؟</translation>
    </message>
    <message>
        <source>Undo brings them back.</source>
        <translation>يمكن إعادتها بالتراجع.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Copy All Scripts</source>
        <translation>نسخ كل المقاطع</translation>
    </message>
    <message>
        <source>Add Comment</source>
        <translation>إضافة تعليق</translation>
    </message>
    <message>
        <source>Delete %1 Blocks</source>
        <translation>حذف اللبنات الـ%1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>مضاعفة</translation>
    </message>
    <message>
        <source>Edit Comment</source>
        <translation>تعديل التعليق</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>قص</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Save Script as Picture…</source>
        <translation>حفظ المقطع كصورة…</translation>
    </message>
    <message>
        <source>Switch To</source>
        <translation>تبديل إلى</translation>
    </message>
    <message>
        <source>Edit Block…</source>
        <translation>تعديل اللبنة…</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>ضع في الحقيبة</translation>
    </message>
</context>
<context>
    <name>windfall::BlockDrag</name>
    <message>
        <source>Move Blocks</source>
        <translation>نقل اللبنات</translation>
    </message>
    <message>
        <source>Add Blocks</source>
        <translation>إضافة لبنات</translation>
    </message>
</context>
<context>
    <name>windfall::BlockView</name>
    <message>
        <source>inside: %1</source>
        <translation>داخل: %1</translation>
    </message>
    <message>
        <source>else part of: %1</source>
        <translation>جزء «وإلا» من: %1</translation>
    </message>
    <message>
        <source>empty slot in: %1</source>
        <translation>خانة فارغة في: %1</translation>
    </message>
    <message>
        <source>%1, in: %2</source>
        <translation>%1، في: %2</translation>
    </message>
    <message>
        <source>Windfall could not read this line, so it does nothing. %1</source>
        <translation>لم يستطع Windfall قراءة هذا السطر، لذلك لا يفعل شيئًا. %1</translation>
    </message>
    <message>
        <source>Windfall does not have this block. It does nothing here, but stays in your project.</source>
        <translation>ليست هذه اللبنة في Windfall. لا تفعل شيئًا هنا، لكنها تبقى في مشروعك.</translation>
    </message>
</context>
<context>
    <name>windfall::CategoryStrip</name>
    <message>
        <source>Kinds of blocks</source>
        <translation>أنواع اللبنات</translation>
    </message>
    <message>
        <source>Add more blocks</source>
        <translation>إضافة لبنات أخرى</translation>
    </message>
    <message>
        <source>Add Extension</source>
        <translation>إدراج إضافة</translation>
    </message>
    <message>
        <source>Fold the blocks away, or bring them back</source>
        <translation>اطوِ اللبنات أو أعدها</translation>
    </message>
</context>
<context>
    <name>windfall::ChoiceMenu</name>
    <message>
        <source>Type to search</source>
        <translation>اكتب لتبحث</translation>
    </message>
    <message>
        <source>New message…</source>
        <translation>رسالة جديدة…</translation>
    </message>
</context>
<context>
    <name>windfall::ClassList</name>
    <message>
        <source>The class</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>لم يسلّم</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>ملفات أخرى</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>أخفق في: %1</translation>
    </message>
    <message>
        <source>Could not be checked</source>
        <translation>تعذّر فحصه</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>الدرجة الكاملة</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A heading, and how many are under it.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>windfall::ClassMarking</name>
    <message>
        <source>Choose the folder or zip that holds your learners&apos; projects.</source>
        <translation>اختر المجلد أو ملف zip الذي فيه مشاريع طلابك.</translation>
    </message>
</context>
<context>
    <name>windfall::Classroom</name>
    <message>
        <source>Your earlier work on this exercise is damaged, so you begin again. %1</source>
        <translation>عملك السابق في هذا التمرين تالف، لذلك ستبدأ من جديد. %1</translation>
    </message>
    <message>
        <source>This exercise has no checks. Ask your teacher for a new copy.</source>
        <translation>ليس لهذا التمرين فحوص. اطلب من معلمك نسخة جديدة.</translation>
    </message>
    <message>
        <source>This exercise is open in another window. Carry on there, or close that one first.</source>
        <translation>هذا التمرين مفتوح في نافذة أخرى. تابع هناك، أو أغلقها أولًا.</translation>
    </message>
    <message>
        <source>There is no exercise called &quot;%1&quot;.</source>
        <translation>لا يوجد تمرين اسمه «%1».</translation>
    </message>
    <message>
        <source>Its exercise could not be opened, so it cannot be checked here.</source>
        <translation>تعذّر فتح تمرينه، فلا يمكن فحصه هنا.</translation>
    </message>
</context>
<context>
    <name>windfall::ClassroomController</name>
    <message>
        <source>Task</source>
        <translation>المهمة</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>Exercises…</source>
        <translation>التمارين…</translation>
    </message>
    <message>
        <source>Open an Exercise…</source>
        <translation>فتح تمرين…</translation>
    </message>
    <message>
        <source>Check My Work</source>
        <translation>افحص عملي</translation>
    </message>
    <message>
        <source>Save to Hand In…</source>
        <translation>حفظ للتسليم…</translation>
    </message>
    <message>
        <source>Start This Exercise Again…</source>
        <translation>بدء التمرين من جديد…</translation>
    </message>
    <message>
        <source>Make an Exercise from This Project</source>
        <translation>إنشاء تمرين من هذا المشروع</translation>
    </message>
    <message>
        <source>Mark a Class…</source>
        <translation>تصحيح أعمال الصف…</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>التمارين</translation>
    </message>
    <message>
        <source>This is the check&apos;s own run. The green flag brings yours back.</source>
        <translation>هذا تشغيل الفحص. العلم الأخضر يعيدك إلى تشغيلك.</translation>
    </message>
    <message>
        <source>Your work is not being kept</source>
        <translation>عملك لا يُحفظ الآن</translation>
    </message>
    <message>
        <source>Open an Exercise</source>
        <translation>فتح تمرين</translation>
    </message>
    <message>
        <source>Start this exercise again?</source>
        <translation>هل تبدأ هذا التمرين من جديد؟</translation>
    </message>
    <message>
        <source>Your blocks for it will be thrown away.</source>
        <translation>ستُحذف لبناتك فيه.</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>ابدأ من جديد</translation>
    </message>
    <message>
        <source>&quot;Mark a Class&quot; in the Classroom menu brings the marks back.</source>
        <translation>لتعود إلى الدرجات، اختر «تصحيح أعمال الصف» من قائمة «الصف».</translation>
    </message>
    <message>
        <source>Change Who Is Working…</source>
        <translation>تغيير من يعمل…</translation>
    </message>
    <message>
        <source>Adapt a Bundled Exercise…</source>
        <translation>تعديل تمرين مرفق…</translation>
    </message>
    <message>
        <source>Teacher&apos;s Restore Points…</source>
        <translation>نقاط استعادة المعلم…</translation>
    </message>
    <message>
        <source>Teacher&apos;s Password…</source>
        <translation>كلمة مرور المعلم…</translation>
    </message>
    <message>
        <source>%1 is working here. Click to change that.</source>
        <translation>العمل هنا باسم %1. انقر لتغيير ذلك.</translation>
    </message>
    <message>
        <source>Save a Worksheet…</source>
        <translation>حفظ ورقة عمل…</translation>
    </message>
    <message>
        <source>Save a Worksheet with Answers…</source>
        <translation>حفظ ورقة عمل مع الإجابات…</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>حفظ ورقة العمل</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>صفحات ويب</translation>
    </message>
    <message>
        <source>%1, with answers</source>
        <translation>%1، مع الإجابات</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. Open it in a browser to print it.</source>
        <translation>حُفظ «%1». افتحه في متصفح لتطبعه.</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>الدروس</translation>
    </message>
</context>
<context>
    <name>windfall::CoachPanel</name>
    <message>
        <source>What went wrong?</source>
        <translation>ما الخطأ؟</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أرني</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>ابحث مجددًا</translation>
    </message>
    <message>
        <source>Open the lab at the frame that went wrong</source>
        <translation>افتح المختبر عند الإطار الذي حدث فيه الخطأ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>The coach ran your project and found none of the mistakes that it knows. If something still looks wrong, open the Lab and go through it frame by frame.</source>
        <translation>شغّل المدرّب مشروعك ولم يجد أيًا من الأخطاء التي يعرفها. إن بقي شيء يبدو خاطئًا، فافتح المختبر وتتبّعه إطارًا إطارًا.</translation>
    </message>
    <message>
        <source>Next (%1 of %2)</source>
        <translation>التالي (%1 من %2)</translation>
    </message>
</context>
<context>
    <name>windfall::CodeEditor</name>
    <message>
        <source>Blocks to Choose From</source>
        <translation>لوحة اللبنات</translation>
    </message>
    <message>
        <source>Width of the blocks to choose from</source>
        <translation>عرض لوحة اللبنات</translation>
    </message>
</context>
<context>
    <name>windfall::ColourPicker</name>
    <message>
        <source>No colour</source>
        <translation>بلا لون</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>اللون</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>الإشباع</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>السطوع</translation>
    </message>
</context>
<context>
    <name>windfall::ColumnDialog</name>
    <message>
        <source>Import List</source>
        <translation>استيراد لائحة</translation>
    </message>
    <message>
        <source>Between the cells are</source>
        <translation>بين الخلايا</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>علامات جدولة</translation>
    </message>
    <message>
        <source>Semicolons ( ; )</source>
        <translation>فواصل منقوطة ( ; )</translation>
    </message>
    <message>
        <source>Commas ( , )</source>
        <translation>فواصل ( , )</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>الأعمدة</translation>
    </message>
    <message>
        <source>Click the column that should go into the list.</source>
        <translation>انقر العمود الذي تريد وضعه في اللائحة.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>لا شيء</translation>
    </message>
    <message>
        <source>Each whole line becomes an item</source>
        <translation>يصير كل سطر كامل عنصرًا</translation>
    </message>
</context>
<context>
    <name>windfall::CommentLayer</name>
    <message>
        <source>Delete Comment</source>
        <translation>حذف التعليق</translation>
    </message>
    <message>
        <source>Resize Comment</source>
        <translation>تغيير حجم التعليق</translation>
    </message>
    <message>
        <source>Move Comment</source>
        <translation>نقل التعليق</translation>
    </message>
    <message>
        <source>Fold Comment</source>
        <translation>طي التعليق</translation>
    </message>
    <message>
        <source>Unfold Comment</source>
        <translation>فتح التعليق</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>اكتب ملاحظة…</translation>
    </message>
    <message>
        <source>Edit Comment</source>
        <translation>تعديل التعليق</translation>
    </message>
</context>
<context>
    <name>windfall::CostumesTab</name>
    <message>
        <source>Costumes</source>
        <translation>المظاهر</translation>
    </message>
    <message>
        <source>Choose from the library…</source>
        <translation>اختيار من المكتبة…</translation>
    </message>
    <message>
        <source>Paint a new one</source>
        <translation>رسم جديد</translation>
    </message>
    <message>
        <source>Import a picture…</source>
        <translation>استيراد صورة…</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>لصق صورة</translation>
    </message>
    <message>
        <source>Import a picture</source>
        <translation>استيراد صورة</translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy one first.</source>
        <translation>لا توجد صورة للصقها. انسخ صورة أولًا.</translation>
    </message>
    <message>
        <source>Could not add the picture</source>
        <translation>تعذّرت إضافة الصورة</translation>
    </message>
    <message>
        <source>backdrop%1</source>
        <translation>الخلفية%1</translation>
    </message>
    <message>
        <source>costume%1</source>
        <translation>المظهر%1</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>فاجئني</translation>
    </message>
</context>
<context>
    <name>windfall::CourseCard</name>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>بدأتَه</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>مثال</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>أنت هنا</translation>
    </message>
    <message>
        <source>You are here: %1</source>
        <translation>أنت هنا: %1</translation>
    </message>
</context>
<context>
    <name>windfall::CustomBlockDialog</name>
    <message>
        <source>text</source>
        <translation>نص</translation>
    </message>
    <message>
        <source>block name</source>
        <translation>اسم اللبنة</translation>
    </message>
    <message>
        <source>Run without screen refresh</source>
        <translation>التنفيذ دون تحديث الشاشة</translation>
    </message>
    <message>
        <source>Edit Block</source>
        <translation>تعديل اللبنة</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>إنشاء لبنة</translation>
    </message>
    <message>
        <source>The block does all its work at once, without drawing the stage in between.</source>
        <translation>تنجز اللبنة عملها كله دفعة واحدة، دون رسم المنصة أثناء ذلك.</translation>
    </message>
    <message>
        <source>Add an input
number or text</source>
        <translation>إضافة مُدخل
عدد أو نص</translation>
    </message>
    <message>
        <source>number or text</source>
        <translation>عدد أو نص</translation>
    </message>
    <message>
        <source>Add an input
true or false</source>
        <translation>إضافة مُدخل
صحيح أو خطأ</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>قيمة منطقية</translation>
    </message>
    <message>
        <source>Add a label
more words</source>
        <translation>إضافة تسمية
كلمات أخرى</translation>
    </message>
    <message>
        <source>label text</source>
        <translation>نص التسمية</translation>
    </message>
    <message>
        <source>Give your block a name.</source>
        <translation>أعطِ لبنتك اسمًا.</translation>
    </message>
    <message>
        <source>This sprite already has a block like that. Choose another name.</source>
        <translation>عند هذا الكائن لبنة مثلها. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>Give every input a name.</source>
        <translation>أعطِ كل مُدخل اسمًا.</translation>
    </message>
    <message>
        <source>Two inputs are called “%1”. Give each its own name.</source>
        <translation>هناك مُدخلان باسم «%1». أعطِ كلًا منهما اسمًا مختلفًا.</translation>
    </message>
</context>
<context>
    <name>windfall::Deliveries</name>
    <message>
        <source>Copy Costume</source>
        <translation>نسخ المظهر</translation>
    </message>
    <message>
        <source>Copy Sound</source>
        <translation>نسخ الصوت</translation>
    </message>
</context>
<context>
    <name>windfall::Document</name>
    <message>
        <source>Move Sprite</source>
        <translation>نقل الكائن</translation>
    </message>
</context>
<context>
    <name>windfall::Draft</name>
    <message>
        <source>It works</source>
        <translation>إنه يعمل</translation>
    </message>
    <message>
        <source>Try a loop.</source>
        <translation>جرّب حلقة.</translation>
    </message>
    <message>
        <source>Add Checks</source>
        <translation>إضافة فحوص</translation>
    </message>
    <message>
        <source>Save the Teacher&apos;s Copy</source>
        <translation>حفظ نسخة المعلم</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>التمارين</translation>
    </message>
    <message>
        <source>%1 (teacher)</source>
        <translation>%1 (المعلم)</translation>
    </message>
    <message>
        <source>These blocks</source>
        <translation>هذه اللبنات</translation>
    </message>
</context>
<context>
    <name>windfall::ExerciseList</name>
    <message>
        <source>Exercises</source>
        <translation>التمارين</translation>
    </message>
    <message>
        <source>Open one from your teacher…</source>
        <translation>فتح تمرين من معلمك…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>%1 of %2 done. Your work is kept as you go.</source>
        <translation>أنجزت %1 من %2. يُحفظ عملك أولًا بأول.</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>من معلمك</translation>
    </message>
    <message>
        <source>Adapt an Exercise</source>
        <translation>تعديل تمرين</translation>
    </message>
    <message>
        <source>You get a copy to change, with its model answer and checks.</source>
        <translation>ستحصل على نسخة تعدّلها، مع حلها النموذجي وفحوصها.</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>الدرس %1: %2</translation>
    </message>
</context>
<context>
    <name>windfall::ExtensionDialog</name>
    <message>
        <source>Let sprites draw lines and leave stamps.</source>
        <translation>اجعل الكائنات ترسم خطوطًا وتترك طبعات.</translation>
    </message>
    <message>
        <source>Play notes and drums.</source>
        <translation>اعزف النغمات واقرع الطبول.</translation>
    </message>
    <message>
        <source>Turn things around you into keys.</source>
        <translation>حوّل الأشياء من حولك إلى مفاتيح.</translation>
    </message>
    <message>
        <source>Add More Blocks</source>
        <translation>إضافة لبنات أخرى</translation>
    </message>
    <message>
        <source>Which blocks would you like to add?</source>
        <translation>أي لبنات تريد أن تضيف؟</translation>
    </message>
</context>
<context>
    <name>windfall::FileCommands</name>
    <message>
        <source>Open a Project</source>
        <translation>فتح مشروع</translation>
    </message>
    <message>
        <source>The project could not be opened</source>
        <translation>تعذّر فتح المشروع</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>حُفظ باسم «%1»</translation>
    </message>
    <message>
        <source>The project is not saved</source>
        <translation>لم يُحفظ المشروع</translation>
    </message>
    <message>
        <source>Your work is still open here.</source>
        <translation>عملك ما زال مفتوحًا هنا.</translation>
    </message>
    <message>
        <source>Save a Picture of the Stage</source>
        <translation>حفظ صورة للمنصة</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>هل تحفظ تغييراتك؟</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that will be lost if you do not save them.</source>
        <translation>في «%1» تغييرات ستضيع إن لم تحفظها.</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>لا تحفظ</translation>
    </message>
    <message>
        <source>Projects and exercises</source>
        <translation>مشاريع وتمارين</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>تغيّر الملف</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that are not in this work, perhaps from another window. If you replace it, they will be lost.</source>
        <translation>في «%1» تغييرات ليست في هذا العمل، ربما من نافذة أخرى. ستضيع إن استبدلته.</translation>
    </message>
    <message>
        <source>Save as a New File…</source>
        <translation>حفظ في ملف جديد…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>صور</translation>
    </message>
    <message>
        <source>Your work is kept, but &quot;%1&quot;, the file to hand in, does not have your latest changes.</source>
        <translation>عملك محفوظ، لكن ملف التسليم «%1» ليس فيه آخر تغييراتك.</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;. It opens in Scratch too.</source>
        <translation>حُفظ باسم «%1». يمكن فتحه في Scratch أيضًا.</translation>
    </message>
</context>
<context>
    <name>windfall::FindBar</name>
    <message>
        <source>Find blocks in all sprites</source>
        <translation>ابحث عن لبنات في كل الكائنات</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>النتائج: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>المنصة</translation>
    </message>
</context>
<context>
    <name>windfall::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation>المعرض</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>مشروع جديد</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>فتح…</translation>
    </message>
    <message>
        <source>Back to My Project</source>
        <translation>العودة إلى مشروعي</translation>
    </message>
    <message>
        <source>Welcome to Windfall!</source>
        <translation>مرحبًا بك في Windfall!</translation>
    </message>
    <message>
        <source>Snap blocks together and find out how things fall, bounce and orbit. Start with an example!</source>
        <translation>ركّب اللبنات واكتشف كيف تسقط الأشياء وترتد وتدور في مدارات. ابدأ بمثال!</translation>
    </message>
    <message>
        <source>Carry on with</source>
        <translation>تابع العمل في</translation>
    </message>
</context>
<context>
    <name>windfall::GifCommands</name>
    <message>
        <source>Record a GIF</source>
        <translation>تسجيل GIF</translation>
    </message>
    <message>
        <source>Make a GIF of What Just Happened…</source>
        <translation>إنشاء GIF لما حدث للتو…</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>إيقاف التسجيل</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Click the green flag, and try again.</source>
        <translation>لم يحدث شيء بعد. انقر العلم الأخضر وحاول من جديد.</translation>
    </message>
    <message>
        <source>Recording. Play now, then click the button that counts the seconds.</source>
        <translation>التسجيل جارٍ. العب الآن، ثم انقر الزر الذي يعدّ الثواني.</translation>
    </message>
</context>
<context>
    <name>windfall::GifDialog</name>
    <message>
        <source>Save…</source>
        <translation>حفظ…</translation>
    </message>
    <message>
        <source>A GIF of the Stage</source>
        <translation>صورة GIF للمنصة</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>الثواني</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Making it… %1%</source>
        <translation>جارٍ الإنشاء… %1%</translation>
    </message>
    <message>
        <source>Save the GIF</source>
        <translation>حفظ صورة GIF</translation>
    </message>
    <message>
        <source>Moving pictures</source>
        <translation>صور متحركة</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. It plays in any browser.</source>
        <translation>حُفظ «%1». يعمل في أي متصفح.</translation>
    </message>
</context>
<context>
    <name>windfall::InstructionsDialog</name>
    <message>
        <source>Instructions</source>
        <translation>التعليمات</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>موافق</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>المهمة</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>الترجمات</translation>
    </message>
    <message>
        <source>The task in one sentence</source>
        <translation>المهمة في جملة واحدة</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>الخطوات</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Learners who use Windfall in this language read these. Where one is empty, they read yours.</source>
        <translation>يقرأ هذه النصوصَ الطلابُ الذين يستخدمون Windfall بهذه اللغة. وإذا كان أحدها فارغًا قرؤوا نصك.</translation>
    </message>
    <message>
        <source>For Teachers</source>
        <translation>للمعلمين</translation>
    </message>
    <message>
        <source>These are printed on the worksheet with answers. The copy for learners does not have them.</source>
        <translation>تُطبع هذه في ورقة العمل مع الإجابات. وهي ليست في نسخة الطلاب.</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>الأهداف</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>الأخطاء الشائعة</translation>
    </message>
    <message>
        <source>Minutes that it takes</source>
        <translation>المدة بالدقائق</translation>
    </message>
</context>
<context>
    <name>windfall::KeyPad</name>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
</context>
<context>
    <name>windfall::Lab</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>المحاولة %1</translation>
    </message>
</context>
<context>
    <name>windfall::LabController</name>
    <message>
        <source>Lab</source>
        <translation>المختبر</translation>
    </message>
    <message>
        <source>Lab: stop time, go back, and plot how things move</source>
        <translation>المختبر: أوقف الزمن، وارجع فيه، وارسم حركة الأشياء بيانيًا</translation>
    </message>
    <message>
        <source>Plot it</source>
        <translation>ارسم بيانيًا</translation>
    </message>
    <message>
        <source>Open the lab with the plot that says most about this example</source>
        <translation>افتح المختبر على أفضل رسم بياني لهذا المثال</translation>
    </message>
    <message>
        <source>Something that this plot shows is gone or has another name.</source>
        <translation>شيء مما يعرضه هذا الرسم البياني حُذف أو تغيّر اسمه.</translation>
    </message>
    <message>
        <source>Time is stopped. Click the play button under the stage to go on.</source>
        <translation>الزمن متوقف. انقر زر التشغيل تحت المنصة لتتابع.</translation>
    </message>
</context>
<context>
    <name>windfall::LabPanel</name>
    <message>
        <source>Lab</source>
        <translation>المختبر</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>رسم بياني</translation>
    </message>
    <message>
        <source>Choose what to plot</source>
        <translation>اختر ما يُرسم بيانيًا</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>الأثر</translation>
    </message>
    <message>
        <source>Show a dot on the stage for each frame</source>
        <translation>أظهر نقطة على المنصة لكل إطار</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>الأسهم</translation>
    </message>
    <message>
        <source>Show velocity and acceleration on the stage</source>
        <translation>أظهر السرعة المتجهة والتسارع على المنصة</translation>
    </message>
    <message>
        <source>Show more time</source>
        <translation>أظهر زمنًا أطول</translation>
    </message>
    <message>
        <source>Show less time</source>
        <translation>أظهر زمنًا أقصر</translation>
    </message>
    <message>
        <source>Close the lab</source>
        <translation>إغلاق المختبر</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>أمتار</translation>
    </message>
    <message>
        <source>Measure in metres and seconds, not in pixels and frames</source>
        <translation>قِس بالأمتار والثواني، لا بالبكسلات والإطارات</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الزمن</translation>
    </message>
    <message>
        <source>Go back to the plot against time</source>
        <translation>ارجع إلى الرسم البياني مقابل الزمن</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Predict, experiment, compare with real data, and save</source>
        <translation>توقّع، وجرّب، وقارن ببيانات حقيقية، واحفظ</translation>
    </message>
</context>
<context>
    <name>windfall::LearnerCommands</name>
    <message>
        <source>The exercises are still there without a name</source>
        <translation>التمارين ما زالت موجودة بلا اسم</translation>
    </message>
</context>
<context>
    <name>windfall::Lesson</name>
    <message>
        <source>%1, by %2</source>
        <translation>%1، من عمل %2</translation>
    </message>
</context>
<context>
    <name>windfall::LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>الخطوة السابقة</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>الخطوات</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أرني</translation>
    </message>
    <message>
        <source>Save to hand in…</source>
        <translation>حفظ للتسليم…</translation>
    </message>
    <message>
        <source>More exercises</source>
        <translation>تمارين أخرى</translation>
    </message>
    <message>
        <source>Open the lab at the frame that went wrong</source>
        <translation>افتح المختبر عند الإطار الذي حدث فيه الخطأ</translation>
    </message>
    <message>
        <source>You have changed your work. Check it again first.</source>
        <translation>لقد غيّرت عملك. افحصه من جديد أولًا.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>جارٍ الفحص…</translation>
    </message>
    <message>
        <source>Check my work</source>
        <translation>افحص عملي</translation>
    </message>
    <message>
        <source>Well done! %1 out of %1</source>
        <translation>أحسنت! %1 من %1</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <translation>نجح: %1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>ليس بعد: %1</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>This part works.</source>
        <translation>هذا الجزء يعمل.</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>المتوقع:</translation>
    </message>
    <message>
        <source>What happened:</source>
        <translation>ما حدث:</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>تلميح:</translation>
    </message>
    <message>
        <source>No marks count until this works.</source>
        <translation>لا تُحسب أي درجة حتى يعمل هذا.</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>الخطوة التالية</translation>
    </message>
    <message>
        <source>Likely cause:</source>
        <translation>السبب المرجح:</translation>
    </message>
</context>
<context>
    <name>windfall::LibraryDialog</name>
    <message>
        <source>Nothing has that name. Try another word.</source>
        <translation>لا شيء بهذا الاسم. جرّب كلمة أخرى.</translation>
    </message>
    <message>
        <source>Choose a sprite</source>
        <translation>اختر كائنًا</translation>
    </message>
    <message>
        <source>Choose a backdrop</source>
        <translation>اختر خلفية</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>اختر صوتًا</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>windfall::ListMonitor</name>
    <message>
        <source>(empty)</source>
        <translation>(فارغة)</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>الطول %1</translation>
    </message>
    <message>
        <source>Resize List</source>
        <translation>تغيير حجم اللائحة</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>استيراد…</translation>
    </message>
    <message>
        <source>Import List</source>
        <translation>استيراد لائحة</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Add List Item</source>
        <translation>إضافة عنصر إلى اللائحة</translation>
    </message>
    <message>
        <source>Delete List Item</source>
        <translation>حذف عنصر من اللائحة</translation>
    </message>
    <message>
        <source>List item</source>
        <translation>عنصر اللائحة</translation>
    </message>
    <message>
        <source>Delete this item</source>
        <translation>حذف هذا العنصر</translation>
    </message>
    <message>
        <source>Change List Item</source>
        <translation>تغيير عنصر في اللائحة</translation>
    </message>
</context>
<context>
    <name>windfall::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>الدليل</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>The manual does not have that word. Try another.</source>
        <translation>هذه الكلمة ليست في الدليل. جرّب غيرها.</translation>
    </message>
</context>
<context>
    <name>windfall::MarkingWindow</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Mark a Class</source>
        <translation>تصحيح أعمال الصف</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>التمرين</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>من ملف…</translation>
    </message>
    <message>
        <source>Mark a zip or files…</source>
        <translation>تصحيح zip أو ملفات…</translation>
    </message>
    <message>
        <source>Mark a folder…</source>
        <translation>تصحيح مجلد…</translation>
    </message>
    <message>
        <source>Choose What to Mark</source>
        <translation>اختر ما تريد تصحيحه</translation>
    </message>
    <message>
        <source>Choose the Folder to Mark</source>
        <translation>اختر المجلد لتصحيحه</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Choose the Exercise</source>
        <translation>اختر التمرين</translation>
    </message>
    <message>
        <source>The exercise could not be opened</source>
        <translation>تعذّر فتح التمرين</translation>
    </message>
    <message>
        <source>There is nothing to mark</source>
        <translation>لا يوجد ما يُصحَّح</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>حفظ الدرجات</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>حُفظ باسم «%1»</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>الأعمال المسلّمة</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>جداول بيانات</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>صفحات ويب</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>التمارين</translation>
    </message>
    <message>
        <source>Your changes to the marks are not being kept</source>
        <translation>تغييراتك في الدرجات لا تُحفظ الآن</translation>
    </message>
    <message>
        <source>Save the gradebook before you close Windfall.</source>
        <translation>احفظ سجل الدرجات قبل أن تغلق Windfall.</translation>
    </message>
    <message>
        <source>A list of the class&apos;s names, as CSV. It shows who is missing.</source>
        <translation>قائمة بأسماء طلاب الصف، بصيغة CSV. تبيّن من لم يسلّم.</translation>
    </message>
    <message>
        <source>Choose the Roster</source>
        <translation>اختر قائمة الصف</translation>
    </message>
    <message>
        <source>Choose the exercise, above.</source>
        <translation>اختر التمرين من الأعلى.</translation>
    </message>
    <message>
        <source>Choose the folder with your learners&apos; projects, or drop here the zip from Moodle, Canvas, Teams or Google Classroom.</source>
        <translation>اختر المجلد الذي فيه مشاريع طلابك، أو أفلت هنا ملف zip من Moodle أو Canvas أو Teams أو Google Classroom.</translation>
    </message>
    <message>
        <source>Add a roster if you want to see who is missing.</source>
        <translation>أضف قائمة الصف إن أردت أن تعرف من لم يسلّم.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Lowest mark first</source>
        <translation>الأقل درجة أولًا</translation>
    </message>
    <message>
        <source>Grouped by miss</source>
        <translation>حسب الإخفاق</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>أعد التصحيح</translation>
    </message>
    <message>
        <source>The language of the files&apos; names</source>
        <translation>لغة أسماء الملفات</translation>
    </message>
    <message>
        <source>Odd letters in the names? Choose a language</source>
        <translation>حروف غريبة في الأسماء؟ اختر لغة</translation>
    </message>
    <message>
        <source>Names in Traditional Chinese</source>
        <translation>أسماء بالصينية التقليدية</translation>
    </message>
    <message>
        <source>Names in Simplified Chinese</source>
        <translation>أسماء بالصينية المبسطة</translation>
    </message>
    <message>
        <source>Names in Japanese</source>
        <translation>أسماء باليابانية</translation>
    </message>
    <message>
        <source>Names in Korean</source>
        <translation>أسماء بالكورية</translation>
    </message>
    <message>
        <source>Names in a western European language</source>
        <translation>أسماء بلغة أوروبية غربية</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>سجل الدرجات</translation>
    </message>
    <message>
        <source>Save a row for each learner, for a spreadsheet</source>
        <translation>احفظ صفًا لكل طالب، لجدول بيانات</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>ملاحظات الطلاب</translation>
    </message>
    <message>
        <source>Save a page for each learner, in a zip</source>
        <translation>احفظ صفحة لكل طالب، في ملف zip</translation>
    </message>
    <message>
        <source>Zips</source>
        <translation>ملفات zip</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>التقرير</translation>
    </message>
    <message>
        <source>Save one page with what the checks found in every file</source>
        <translation>احفظ صفحة واحدة بما وجدته الفحوص في كل ملف</translation>
    </message>
    <message>
        <source>File list</source>
        <translation>قائمة الملفات</translation>
    </message>
    <message>
        <source>Save a row for each file, with the marks of the checks</source>
        <translation>احفظ صفًا لكل ملف، مع درجات الفحوص</translation>
    </message>
    <message>
        <source>The roster could not be opened</source>
        <translation>تعذّر فتح قائمة الصف</translation>
    </message>
    <message>
        <source>Roster…</source>
        <translation>قائمة الصف…</translation>
    </message>
    <message>
        <source>Roster (%1)…</source>
        <translation>قائمة الصف (%1)…</translation>
    </message>
    <message>
        <source>Marking file %1 of %2…</source>
        <translation>جارٍ تصحيح الملف %1 من %2…</translation>
    </message>
    <message>
        <source>Stopped after file %1 of %2.</source>
        <translation>توقف التصحيح بعد الملف %1 من %2.</translation>
    </message>
    <message>
        <source>Handed in: %1. Full marks: %2. To look at: %3.</source>
        <translation>سلّموا: %1. الدرجة الكاملة: %2. للمراجعة: %3.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>لم يسلّموا: %1.</translation>
    </message>
    <message>
        <source>There is nothing to save</source>
        <translation>لا يوجد ما يُحفظ</translation>
    </message>
    <message>
        <source>By learner</source>
        <translation>حسب الطالب</translation>
    </message>
</context>
<context>
    <name>windfall::MonitorView</name>
    <message>
        <source>Move Monitor</source>
        <translation>نقل العارض</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>إخفاء</translation>
    </message>
    <message>
        <source>Hide Monitor</source>
        <translation>إخفاء العارض</translation>
    </message>
</context>
<context>
    <name>windfall::MoreMenu</name>
    <message>
        <source>Find out</source>
        <translation>اكتشف</translation>
    </message>
    <message>
        <source>Sketch What You Expect</source>
        <translation>ارسم ما تتوقعه</translation>
    </message>
    <message>
        <source>Plot Against</source>
        <translation>ارسم مقابل</translation>
    </message>
    <message>
        <source>Experiment…</source>
        <translation>تجربة…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>قارن</translation>
    </message>
    <message>
        <source>Keep This Run</source>
        <translation>احتفظ بهذه المحاولة</translation>
    </message>
    <message>
        <source>The lab keeps %1 runs. Remove one first.</source>
        <translation>أقصى عدد من المحاولات يحتفظ به المختبر %1. أزل واحدة أولًا.</translation>
    </message>
    <message>
        <source>Start Kept Runs at the Same Place</source>
        <translation>ابدأ المحاولات المحفوظة من موضع واحد</translation>
    </message>
    <message>
        <source>Open Real Data…</source>
        <translation>فتح بيانات حقيقية…</translation>
    </message>
    <message>
        <source>Paste Real Data</source>
        <translation>لصق بيانات حقيقية</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Lab Report…</source>
        <translation>تقرير المختبر…</translation>
    </message>
    <message>
        <source>Picture (PNG)…</source>
        <translation>صورة (PNG)…</translation>
    </message>
    <message>
        <source>Table for a Spreadsheet (CSV)…</source>
        <translation>جدول بيانات (CSV)…</translation>
    </message>
</context>
<context>
    <name>windfall::NameDialog</name>
    <message>
        <source>For all sprites</source>
        <translation>لكل الكائنات</translation>
    </message>
    <message>
        <source>For this sprite only</source>
        <translation>لهذا الكائن فقط</translation>
    </message>
</context>
<context>
    <name>windfall::NotesPanel</name>
    <message>
        <source>Close the notes</source>
        <translation>إغلاق الملاحظات</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>لاحظ</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>جرّب هذا</translation>
    </message>
    <message>
        <source>Is it real?</source>
        <translation>هل هذا واقعي؟</translation>
    </message>
    <message>
        <source>What is true to nature in this method, what is a trick, and when to use it</source>
        <translation>ما يطابق الطبيعة في هذه الطريقة، وما هو حيلة، ومتى تستخدمها</translation>
    </message>
    <message>
        <source>True to nature</source>
        <translation>يطابق الطبيعة</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>الحيلة</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>متى تستخدمها</translation>
    </message>
    <message>
        <source>Back to the notes</source>
        <translation>العودة إلى الملاحظات</translation>
    </message>
</context>
<context>
    <name>windfall::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>إغلاق هذه الرسالة</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… و %1 غيرها.</translation>
    </message>
</context>
<context>
    <name>windfall::PaletteView</name>
    <message>
        <source>Blocks to choose from</source>
        <translation>لوحة اللبنات</translation>
    </message>
    <message>
        <source>Show on the stage</source>
        <translation>إظهار على المنصة</translation>
    </message>
    <message>
        <source>Show on Stage</source>
        <translation>إظهار على المنصة</translation>
    </message>
    <message>
        <source>Hide from Stage</source>
        <translation>إخفاء عن المنصة</translation>
    </message>
</context>
<context>
    <name>windfall::PlotLegend</name>
    <message>
        <source>Legend</source>
        <translation>مفتاح الرسم</translation>
    </message>
    <message>
        <source>Stop plotting %1</source>
        <translation>أوقف رسم %1</translation>
    </message>
    <message>
        <source>Keep this run to compare others with</source>
        <translation>احتفظ بهذه المحاولة لتقارن بها غيرها</translation>
    </message>
    <message>
        <source>Name of the run</source>
        <translation>اسم المحاولة</translation>
    </message>
    <message>
        <source>%1. Click to rename it.</source>
        <translation>%1. انقر لتغيير الاسم.</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;?</source>
        <translation>هل تزيل «%1»؟</translation>
    </message>
    <message>
        <source>Undo cannot bring it back.</source>
        <translation>لن يعيده التراجع.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;</source>
        <translation>إزالة «%1»</translation>
    </message>
    <message>
        <source>The lab keeps %1 runs. Remove one first.</source>
        <translation>أقصى عدد من المحاولات يحتفظ به المختبر %1. أزل واحدة أولًا.</translation>
    </message>
    <message>
        <source>Change the sketch</source>
        <translation>غيّر رسم توقّعك</translation>
    </message>
    <message>
        <source>Move the dots by dragging</source>
        <translation>انقل النقاط بالسحب</translation>
    </message>
    <message>
        <source>Show the table, and choose its columns</source>
        <translation>أظهر الجدول واختر أعمدته</translation>
    </message>
    <message>
        <source>Run the experiment</source>
        <translation>شغّل التجربة</translation>
    </message>
    <message>
        <source>Change the experiment</source>
        <translation>غيّر التجربة</translation>
    </message>
    <message>
        <source>Set the mass and the gravity</source>
        <translation>حدد الكتلة والجاذبية</translation>
    </message>
</context>
<context>
    <name>windfall::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>رسم بياني</translation>
    </message>
    <message>
        <source>Click Plot to choose what to show.</source>
        <translation>انقر «رسم بياني» لتختار ما يُعرض.</translation>
    </message>
    <message>
        <source>Click a sprite in the list or on the stage, or a variable, to plot it.</source>
        <translation>انقر كائنًا في القائمة أو على المنصة، أو متغيرًا، لرسمه بيانيًا.</translation>
    </message>
</context>
<context>
    <name>windfall::ProjectNotices</name>
    <message>
        <source>Things to know about this project</source>
        <translation>أمور تهمك عن هذا المشروع</translation>
    </message>
    <message>
        <source>Something went wrong in a script</source>
        <translation>حدث خطأ في أحد المقاطع</translation>
    </message>
</context>
<context>
    <name>windfall::QuickInsert</name>
    <message>
        <source>Add Blocks</source>
        <translation>إضافة لبنات</translation>
    </message>
    <message>
        <source>Type a block&apos;s name, such as “move 20”</source>
        <translation>اكتب اسم لبنة، مثل «تحرك 20»</translation>
    </message>
    <message>
        <source>No block has that name.</source>
        <translation>لا توجد لبنة بهذا الاسم.</translation>
    </message>
</context>
<context>
    <name>windfall::ReadingBand</name>
    <message>
        <source>Height of the notes or the task</source>
        <translation>ارتفاع الملاحظات أو المهمة</translation>
    </message>
</context>
<context>
    <name>windfall::RecordDialog</name>
    <message>
        <source>Listen</source>
        <translation>استمع</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>احتفظ به</translation>
    </message>
    <message>
        <source>Record a sound</source>
        <translation>تسجيل صوت</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Record again</source>
        <translation>سجّل من جديد</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>سجّل</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>جارٍ التسجيل…</translation>
    </message>
    <message>
        <source>To keep only a part, drag across the wave.</source>
        <translation>لتحتفظ بجزء فقط، اسحب على الموجة.</translation>
    </message>
    <message>
        <source>Press Record, and then make your sound.</source>
        <translation>اضغط «سجّل»، ثم أصدر صوتك.</translation>
    </message>
    <message>
        <source>Recording… %1</source>
        <translation>جارٍ التسجيل… %1</translation>
    </message>
    <message>
        <source>The microphone is not working. Check that it is plugged in and switched on, and try again.</source>
        <translation>الميكروفون لا يعمل. تأكد من أنه موصول ومشغَّل، وحاول من جديد.</translation>
    </message>
</context>
<context>
    <name>windfall::RestoreCommands</name>
    <message>
        <source>Restore points are not being kept</source>
        <translation>نقاط الاستعادة لا تُحفظ الآن</translation>
    </message>
    <message>
        <source>Your work is still open here. Save it often, with Ctrl+S.</source>
        <translation>عملك ما زال مفتوحًا هنا. احفظه كثيرًا بالضغط على Ctrl+S.</translation>
    </message>
    <message>
        <source>Your work is safe</source>
        <translation>عملك بأمان</translation>
    </message>
    <message>
        <source>Windfall closed before &quot;%1&quot; was saved, but it kept a copy (%2).

You can also find it later, under File &gt; Restore Points.</source>
        <translation>أُغلق Windfall قبل حفظ «%1»، لكنه احتفظ بنسخة (%2).

يمكنك أيضًا أن تجدها لاحقًا في ملف &gt; نقاط الاستعادة.</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>استعده</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Your work is back. Save it to keep it.</source>
        <translation>عاد عملك. احفظه كي لا يضيع.</translation>
    </message>
    <message>
        <source>The restore point could not be opened</source>
        <translation>تعذّر فتح نقطة الاستعادة</translation>
    </message>
    <message>
        <source>Try an older one, under File &gt; Restore Points.</source>
        <translation>جرّب نقطة أقدم، من ملف &gt; نقاط الاستعادة.</translation>
    </message>
    <message>
        <source>Windfall closed before a teacher saved the exercise &quot;%1&quot;, but it kept a copy (%2).

The teacher can also find it later, under Classroom &gt; Teacher&apos;s Restore Points.</source>
        <extracomment>%2 is a time such as &quot;Today, 14:05&quot;.</extracomment>
        <translation>أُغلق Windfall قبل أن يحفظ المعلم التمرين «%1»، لكنه احتفظ بنسخة (%2).

يمكن للمعلم أيضًا أن يجدها لاحقًا في الصف &gt; نقاط استعادة المعلم.</translation>
    </message>
    <message>
        <source>A teacher&apos;s work is safe</source>
        <translation>عمل المعلم بأمان</translation>
    </message>
    <message>
        <source>I Am the Teacher</source>
        <translation>أنا المعلم</translation>
    </message>
</context>
<context>
    <name>windfall::RestoreList</name>
    <message>
        <source>Restore Points</source>
        <translation>نقاط الاستعادة</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>There are none yet. Windfall keeps a copy by itself, soon after you change something.</source>
        <translation>لا توجد نقاط بعد. يحتفظ Windfall بنسخة تلقائيًا، بعد أن تغيّر شيئًا بقليل.</translation>
    </message>
    <message>
        <source>Windfall keeps copies of your work as you go. Pick one to go back to. Your saved files stay as they are.</source>
        <translation>يحتفظ Windfall بنسخ من عملك أولًا بأول. اختر واحدة لتعود إليها. تبقى ملفاتك المحفوظة كما هي.</translation>
    </message>
    <message>
        <source>My project</source>
        <translation>مشروعي</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>اليوم، %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>أمس، %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>%1 is a date and %2 a time.</extracomment>
        <translation>%1، %2</translation>
    </message>
</context>
<context>
    <name>windfall::ReviewPane</name>
    <message>
        <source>Open in the editor</source>
        <translation>فتح في المحرر</translation>
    </message>
    <message>
        <source>Previous learner (Page Up)</source>
        <translation>الطالب السابق (Page Up)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Next learner (Page Down)</source>
        <translation>الطالب التالي (Page Down)</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>الدرجة</translation>
    </message>
    <message>
        <source>Type your own mark. Empty it to go back to that of the checks.</source>
        <translation>اكتب الدرجة التي تراها. أفرغ الخانة لتعود إلى درجة الفحوص.</translation>
    </message>
    <message>
        <source>A comment for the learner</source>
        <translation>تعليق للطالب</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>من %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was marked as %2.</source>
        <translation>صُحّح «%1» على أنه %2.</translation>
    </message>
    <message>
        <source>Also handed in:</source>
        <translation>سُلّم أيضًا:</translation>
    </message>
    <message>
        <source>Watch this check&apos;s run</source>
        <translation>شاهد تشغيل هذا الفحص</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>المتوقع:</translation>
    </message>
    <message>
        <source>Type 0 to %1</source>
        <translation>اكتب من 0 إلى %1</translation>
    </message>
</context>
<context>
    <name>windfall::RunViewer</name>
    <message>
        <source>The check&apos;s run</source>
        <translation>تشغيل الفحص</translation>
    </message>
    <message>
        <source>The check&apos;s own run of this project. A click pauses it.</source>
        <translation>هكذا شغّل الفحص هذا المشروع. انقر لإيقافه مؤقتًا.</translation>
    </message>
</context>
<context>
    <name>windfall::ScriptViewer</name>
    <message>
        <source>The learner&apos;s scripts</source>
        <translation>مقاطع الطالب</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>المنصة</translation>
    </message>
    <message>
        <source>More scripts: %1. The editor shows them all.</source>
        <translation>مقاطع أخرى: %1. يعرضها المحرر كلها.</translation>
    </message>
    <message>
        <source>There are no scripts.</source>
        <translation>لا توجد مقاطع.</translation>
    </message>
</context>
<context>
    <name>windfall::SignatureEditor</name>
    <message>
        <source>Move this part left</source>
        <translation>انقل هذا الجزء نحو البداية</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>أزل هذا الجزء</translation>
    </message>
    <message>
        <source>Move this part right</source>
        <translation>انقل هذا الجزء نحو النهاية</translation>
    </message>
    <message>
        <source>Words on the block</source>
        <translation>الكلمات على اللبنة</translation>
    </message>
    <message>
        <source>Name of the input</source>
        <translation>اسم المُدخل</translation>
    </message>
</context>
<context>
    <name>windfall::SliderRangeDialog</name>
    <message>
        <source>Slider Range</source>
        <translation>مدى شريط التمرير</translation>
    </message>
    <message>
        <source>Smallest number</source>
        <translation>أصغر عدد</translation>
    </message>
    <message>
        <source>Largest number</source>
        <translation>أكبر عدد</translation>
    </message>
    <message>
        <source>For smaller steps, write a decimal point: 10.0</source>
        <translation>لخطوات أصغر، اكتب نقطة عشرية: 10.0</translation>
    </message>
</context>
<context>
    <name>windfall::SoundEditor</name>
    <message>
        <source>Play</source>
        <translation>شغّل</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>تقليم</translation>
    </message>
    <message>
        <source>Keep only the selected part</source>
        <translation>أبقِ الجزء المحدد فقط</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>اقتطاع</translation>
    </message>
    <message>
        <source>Remove the selected part</source>
        <translation>أزل الجزء المحدد</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>أعلى</translation>
    </message>
    <message>
        <source>Make it louder</source>
        <translation>ارفع الصوت</translation>
    </message>
    <message>
        <source>Softer</source>
        <translation>أخفض</translation>
    </message>
    <message>
        <source>Make it softer</source>
        <translation>اخفض الصوت</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>أسرع</translation>
    </message>
    <message>
        <source>Make it faster and higher</source>
        <translation>اجعله أسرع وأحدّ</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>أبطأ</translation>
    </message>
    <message>
        <source>Make it slower and lower</source>
        <translation>اجعله أبطأ وأغلظ</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>تصاعد</translation>
    </message>
    <message>
        <source>Make it start in silence and grow</source>
        <translation>اجعله يبدأ صامتًا ثم يعلو</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>تلاشٍ</translation>
    </message>
    <message>
        <source>Make it die away</source>
        <translation>اجعله يخفت حتى يختفي</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>عكس</translation>
    </message>
    <message>
        <source>Make it go backwards</source>
        <translation>اجعله يُسمع من آخره إلى أوله</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>صدى</translation>
    </message>
    <message>
        <source>Add an echo</source>
        <translation>أضف صدى</translation>
    </message>
    <message>
        <source>Sound name</source>
        <translation>اسم الصوت</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>The sound would be too long</source>
        <translation>سيصير الصوت طويلًا جدًا</translation>
    </message>
    <message>
        <source>Trim it first, and then try again.</source>
        <translation>قلّمه أولًا، ثم حاول من جديد.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>This sound cannot be played: %1. You can delete it and add it again.</source>
        <translation>لا يمكن تشغيل هذا الصوت: %1. يمكنك حذفه وإضافته من جديد.</translation>
    </message>
    <message>
        <source>The tools change only the selected part.</source>
        <translation>تغيّر الأدوات الجزء المحدد فقط.</translation>
    </message>
    <message>
        <source>Drag across the wave to select a part.</source>
        <translation>اسحب على الموجة لتحدد جزءًا.</translation>
    </message>
    <message>
        <source>Scratch may refuse this sound&apos;s file. Use any tool once to mend that.</source>
        <translation>قد يرفض Scratch ملف هذا الصوت. استخدم أي أداة مرة لإصلاح ذلك.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>كتم</translation>
    </message>
    <message>
        <source>Make it silent</source>
        <translation>اجعله صامتًا</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>روبوت</translation>
    </message>
    <message>
        <source>Make it sound like a robot</source>
        <translation>اجعله كصوت الروبوت</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Copy to a new sound</source>
        <translation>نسخ إلى صوت جديد</translation>
    </message>
    <message>
        <source>Copied. Paste puts it in place of the selected part, or at the end.</source>
        <translation>تم النسخ. يضعه «لصق» مكان الجزء المحدد، أو في النهاية.</translation>
    </message>
    <message>
        <source>There is no sound to paste. Copy one here first.</source>
        <translation>لا يوجد صوت للصقه. انسخ صوتًا هنا أولًا.</translation>
    </message>
</context>
<context>
    <name>windfall::SoundsTab</name>
    <message>
        <source>sound</source>
        <translation>صوت</translation>
    </message>
    <message>
        <source>“%1” cannot be added: %2.</source>
        <translation>لا يمكن إضافة «%1»: %2.</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>الأصوات</translation>
    </message>
    <message>
        <source>Choose a sound…</source>
        <translation>اختيار صوت…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>تسجيل…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>استيراد ملف…</translation>
    </message>
    <message>
        <source>No sounds yet</source>
        <translation>لا أصوات بعد</translation>
    </message>
    <message>
        <source>You can also drop a WAV or MP3 file here.</source>
        <translation>يمكنك أيضًا إفلات ملف WAV أو MP3 هنا.</translation>
    </message>
    <message>
        <source>Duplicate sound</source>
        <translation>مضاعفة الصوت</translation>
    </message>
    <message>
        <source>Delete sound</source>
        <translation>حذف الصوت</translation>
    </message>
    <message>
        <source>Move sound</source>
        <translation>نقل الصوت</translation>
    </message>
    <message>
        <source>Rename sound</source>
        <translation>إعادة تسمية الصوت</translation>
    </message>
    <message>
        <source>Import sound</source>
        <translation>استيراد صوت</translation>
    </message>
    <message>
        <source>A sound was not added</source>
        <translation>لم يُضف أحد الأصوات</translation>
    </message>
    <message>
        <source>%1 sounds were not added</source>
        <translation>أصوات لم تُضف: %1</translation>
    </message>
    <message>
        <source>Try a WAV or MP3 file that is shorter than 20 minutes.</source>
        <translation>جرّب ملف WAV أو MP3 أقصر من 20 دقيقة.</translation>
    </message>
    <message>
        <source>Import sounds</source>
        <translation>استيراد أصوات</translation>
    </message>
    <message>
        <source>Add sound</source>
        <translation>إضافة صوت</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>تسجيل</translation>
    </message>
    <message>
        <source>Record sound</source>
        <translation>تسجيل صوت</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>فاجئني</translation>
    </message>
    <message>
        <source>Copy to a new sound</source>
        <translation>نسخ إلى صوت جديد</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteChooser</name>
    <message>
        <source>Click the sprites to take from &quot;%1&quot;</source>
        <translation>انقر الكائنات التي تريد أخذها من «%1»</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>الكائنات</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>أُخذ</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteCommands</name>
    <message>
        <source>Add Sprite</source>
        <translation>إضافة كائن</translation>
    </message>
    <message>
        <source>The sprite could not be added</source>
        <translation>تعذّرت إضافة الكائن</translation>
    </message>
    <message>
        <source>Sprite1</source>
        <translation>الكائن1</translation>
    </message>
    <message>
        <source>costume1</source>
        <translation>المظهر1</translation>
    </message>
    <message>
        <source>Import a Sprite</source>
        <translation>استيراد كائن</translation>
    </message>
    <message>
        <source>Import Sprite</source>
        <translation>استيراد كائن</translation>
    </message>
    <message>
        <source>Some of the sprite was damaged</source>
        <translation>كان جزء من الكائن تالفًا</translation>
    </message>
    <message>
        <source>Add Backdrop</source>
        <translation>إضافة خلفية</translation>
    </message>
    <message>
        <source>The backdrop could not be added</source>
        <translation>تعذّرت إضافة الخلفية</translation>
    </message>
    <message>
        <source>backdrop1</source>
        <translation>الخلفية1</translation>
    </message>
    <message>
        <source>Import a Backdrop</source>
        <translation>استيراد خلفية</translation>
    </message>
    <message>
        <source>Duplicate Sprite</source>
        <translation>مضاعفة الكائن</translation>
    </message>
    <message>
        <source>Delete Sprite</source>
        <translation>حذف الكائن</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is deleted. Undo brings it back.</source>
        <translation>حُذف «%1». يمكن إعادته بالتراجع.</translation>
    </message>
    <message>
        <source>Export Sprite</source>
        <translation>تصدير الكائن</translation>
    </message>
    <message>
        <source>The sprite could not be exported</source>
        <translation>تعذّر تصدير الكائن</translation>
    </message>
    <message>
        <source>Reorder Sprites</source>
        <translation>ترتيب الكائنات</translation>
    </message>
    <message>
        <source>Sprites and pictures</source>
        <translation>كائنات وصور</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>الكائنات</translation>
    </message>
    <message>
        <source>Take a Sprite from a Project</source>
        <translation>أخذ كائن من مشروع</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>مشاريع</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no sprites, only a stage.</source>
        <translation>ليس في «%1» كائنات، بل منصة فقط.</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteFields</name>
    <message>
        <source>Sprite name</source>
        <translation>اسم الكائن</translation>
    </message>
    <message>
        <source>Rename Sprite</source>
        <translation>إعادة تسمية الكائن</translation>
    </message>
    <message>
        <source>Show or hide the sprite</source>
        <translation>أظهر الكائن أو أخفه</translation>
    </message>
    <message>
        <source>Show or Hide Sprite</source>
        <translation>إظهار الكائن أو إخفاؤه</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>الاتجاه</translation>
    </message>
    <message>
        <source>Change Sprite</source>
        <translation>تغيير الكائن</translation>
    </message>
    <message>
        <source>How the sprite turns</source>
        <translation>كيف يستدير الكائن</translation>
    </message>
    <message>
        <source>Change Rotation Style</source>
        <translation>تغيير نمط الدوران</translation>
    </message>
    <message>
        <source>All Around</source>
        <translation>في جميع الاتجاهات</translation>
    </message>
    <message>
        <source>Left and Right Only</source>
        <translation>يمين - يسار</translation>
    </message>
    <message>
        <source>Do Not Turn</source>
        <translation>لا دوران</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>المنصة</translation>
    </message>
</context>
<context>
    <name>windfall::SpritePane</name>
    <message>
        <source>Duplicate</source>
        <translation>مضاعفة</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>إعادة تسمية</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Delete Sprite</source>
        <translation>حذف الكائن</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>الكائنات</translation>
    </message>
    <message>
        <source>Add a sprite</source>
        <translation>إضافة كائن</translation>
    </message>
    <message>
        <source>Choose a Sprite…</source>
        <translation>اختيار كائن…</translation>
    </message>
    <message>
        <source>Paint a Sprite</source>
        <translation>رسم كائن</translation>
    </message>
    <message>
        <source>Import a Sprite…</source>
        <translation>استيراد كائن…</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>المنصة</translation>
    </message>
    <message>
        <source>Add a backdrop</source>
        <translation>إضافة خلفية</translation>
    </message>
    <message>
        <source>Choose a Backdrop…</source>
        <translation>اختيار خلفية…</translation>
    </message>
    <message>
        <source>Paint a Backdrop</source>
        <translation>رسم خلفية</translation>
    </message>
    <message>
        <source>Import a Backdrop…</source>
        <translation>استيراد خلفية…</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>ضع في الحقيبة</translation>
    </message>
    <message>
        <source>Surprise Me</source>
        <translation>فاجئني</translation>
    </message>
    <message>
        <source>Take One from Another Project…</source>
        <translation>أخذ كائن من مشروع آخر…</translation>
    </message>
    <message>
        <source>Add sprites, or change this one&apos;s name, place and size</source>
        <translation>أضف كائنات، أو غيّر اسم هذا الكائن وموضعه وحجمه</translation>
    </message>
</context>
<context>
    <name>windfall::StageDropper</name>
    <message>
        <source>Stage. Move with the arrow keys, and press Enter to take the colour.</source>
        <translation>المنصة. تحرك بمفاتيح الأسهم، واضغط Enter لتأخذ اللون.</translation>
    </message>
    <message>
        <source>Pick a colour from the stage</source>
        <translation>خذ لونًا من المنصة</translation>
    </message>
    <message>
        <source>Pick from the stage</source>
        <translation>أخذ من المنصة</translation>
    </message>
</context>
<context>
    <name>windfall::StagePanel</name>
    <message>
        <source>Go</source>
        <translation>انطلق</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Turbo Mode</source>
        <translation>الوضع السريع</translation>
    </message>
    <message>
        <source>Turbo mode: run scripts as fast as the computer can</source>
        <translation>الوضع السريع: شغّل المقاطع بأقصى سرعة للحاسوب</translation>
    </message>
    <message>
        <source>Small Stage</source>
        <translation>منصة صغيرة</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>ملء الشاشة</translation>
    </message>
</context>
<context>
    <name>windfall::StageView</name>
    <message>
        <source>Stage</source>
        <translation>المنصة</translation>
    </message>
</context>
<context>
    <name>windfall::StepEditor</name>
    <message>
        <source>The block that this step points at</source>
        <translation>اللبنة التي تشير إليها هذه الخطوة</translation>
    </message>
    <message>
        <source>Points at no block</source>
        <translation>لا تشير إلى لبنة</translation>
    </message>
    <message>
        <source>What ticks this step off</source>
        <translation>ما الذي يُتم هذه الخطوة</translation>
    </message>
    <message>
        <source>Done by reading it</source>
        <translation>تتم بقراءتها</translation>
    </message>
    <message>
        <source>Done by adding blocks</source>
        <translation>تتم بإضافة لبنات</translation>
    </message>
    <message>
        <source>Done by watching a run</source>
        <translation>تتم بمشاهدة محاولة</translation>
    </message>
    <message>
        <source>Done by plotting a run</source>
        <translation>تتم برسم محاولة بيانيًا</translation>
    </message>
    <message>
        <source>Done by fitting a line</source>
        <translation>تتم بمطابقة خط</translation>
    </message>
    <message>
        <source>Done by sketching a line</source>
        <translation>تتم برسم خط متوقع</translation>
    </message>
    <message>
        <source>Done by keeping a run</source>
        <translation>تتم بالاحتفاظ بمحاولة</translation>
    </message>
    <message>
        <source>Done by an experiment</source>
        <translation>تتم بتجربة</translation>
    </message>
    <message>
        <source>A prediction</source>
        <translation>توقّع</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>سؤال</translation>
    </message>
    <message>
        <source>Done by full marks</source>
        <translation>تتم بالدرجة الكاملة</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>خطوة</translation>
    </message>
    <message>
        <source>The blocks that it waits for</source>
        <translation>اللبنات التي تنتظرها</translation>
    </message>
    <message>
        <source>The blocks that it waits for, as text, such as: change y by (-5). If this is empty, it waits for the block that it points at.</source>
        <translation>اللبنات التي تنتظرها الخطوة، مكتوبة نصًا، مثل: غيّر الموضع ص بمقدار (‎-5). إن تُركت فارغة، انتظرت الخطوة اللبنة التي تشير إليها.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>صحيحة</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>الإجابة %1</translation>
    </message>
    <message>
        <source>Your reply to it</source>
        <translation>ردّك عليها</translation>
    </message>
    <message>
        <source>A prediction is not judged. A question without answers takes those of the prediction before it.</source>
        <translation>التوقع لا يُصحَّح. والسؤال الذي بلا إجابات يأخذ إجابات التوقع الذي قبله.</translation>
    </message>
</context>
<context>
    <name>windfall::StepList</name>
    <message>
        <source>Add a step</source>
        <translation>إضافة خطوة</translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation>انقل هذه الخطوة إلى أعلى</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>حذف هذه الخطوة</translation>
    </message>
</context>
<context>
    <name>windfall::StepView</name>
    <message>
        <source>Step %1, done</source>
        <translation>الخطوة %1، تمت</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>الخطوة %1</translation>
    </message>
    <message>
        <source>Your task: %1</source>
        <translation>مهمتك: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>That is what you predicted.</source>
        <translation>هذا ما توقعته.</translation>
    </message>
    <message>
        <source>You predicted &quot;%1&quot;. Changing your mind after a test is how science works.</source>
        <translation>توقعت «%1». تغيير الرأي بعد التجربة هو طريقة العلم.</translation>
    </message>
    <message>
        <source>Answer again</source>
        <translation>أجب من جديد</translation>
    </message>
    <message>
        <source>Done. Click Next.</source>
        <translation>تم. انقر «التالي».</translation>
    </message>
    <message>
        <source>Build, then check your work</source>
        <translation>ابنِ، ثم افحص عملك</translation>
    </message>
</context>
<context>
    <name>windfall::TimelineStrip</name>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>إطار إلى الخلف</translation>
    </message>
    <message>
        <source>One frame forward</source>
        <translation>إطار إلى الأمام</translation>
    </message>
    <message>
        <source>One block forward</source>
        <translation>لبنة إلى الأمام</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>حركة بطيئة</translation>
    </message>
    <message>
        <source>Normal Speed</source>
        <translation>السرعة العادية</translation>
    </message>
    <message>
        <source>%1 Times Slower</source>
        <translation>أبطأ بمقدار ×%1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>الخط الزمني</translation>
    </message>
    <message>
        <source>Drag to go back in time</source>
        <translation>اسحب لترجع في الزمن</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>تابع التشغيل من هنا</translation>
    </message>
    <message>
        <source>This project needs a lot of memory, so you can go back only %1 s.</source>
        <translation>يحتاج هذا المشروع إلى ذاكرة كبيرة، فلا يمكنك الرجوع أكثر من %1 s.</translation>
    </message>
    <message>
        <source>Make a GIF of what led up to this moment</source>
        <translation>أنشئ GIF لما حدث حتى هذه اللحظة</translation>
    </message>
</context>
<context>
    <name>windfall::TopBar</name>
    <message>
        <source>Go to the gallery</source>
        <translation>اذهب إلى المعرض</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ملف</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>مشروع جديد</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>فتح…</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>آخر الملفات</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>حفظ باسم…</translation>
    </message>
    <message>
        <source>Save a Picture of the Stage…</source>
        <translation>حفظ صورة للمنصة…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>View</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>المقاطع</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>المظاهر</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>الأصوات</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>أمثلة</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>المعرض</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>إعدادات</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>The Computer&apos;s Language</source>
        <translation>لغة الحاسوب</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>مساعدة</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>اختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>About Windfall</source>
        <translation>عن Windfall</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (غير محفوظ)</translation>
    </message>
    <message>
        <source>Restore Points…</source>
        <translation>نقاط الاستعادة…</translation>
    </message>
    <message>
        <source>%1 (save again to hand in)</source>
        <translation>%1 (احفظ من جديد للتسليم)</translation>
    </message>
    <message>
        <source>Numbers for Spreadsheets</source>
        <translation>الأعداد في جداول البيانات</translation>
    </message>
    <message>
        <source>With a Point: 9.81</source>
        <translation>بنقطة: 9.81</translation>
    </message>
    <message>
        <source>With a Comma: 9,81</source>
        <translation>بفاصلة: 9,81</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>الدليل</translation>
    </message>
    <message>
        <source>Language of the Blocks</source>
        <translation>لغة اللبنات</translation>
    </message>
    <message>
        <source>The Same Language</source>
        <translation>اللغة نفسها</translation>
    </message>
</context>
<context>
    <name>windfall::ValueMonitor</name>
    <message>
        <source>Normal Readout</source>
        <translation>عرض عادي</translation>
    </message>
    <message>
        <source>Large Readout</source>
        <translation>عرض كبير</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>شريط تمرير</translation>
    </message>
    <message>
        <source>Change Slider Range…</source>
        <translation>تغيير مدى الشريط…</translation>
    </message>
    <message>
        <source>Change Monitor</source>
        <translation>تغيير العارض</translation>
    </message>
    <message>
        <source>Change Slider Range</source>
        <translation>تغيير مدى الشريط</translation>
    </message>
</context>
<context>
    <name>windfall::WatchMenu</name>
    <message>
        <source>Add a sprite or a variable first</source>
        <translation>أضف كائنًا أو متغيرًا أولًا</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الزمن</translation>
    </message>
    <message>
        <source>Item Number</source>
        <translation>رقم العنصر</translation>
    </message>
    <message>
        <source>Experiment with %1</source>
        <translation>تجربة على %1</translation>
    </message>
    <message>
        <source>Other Sprites</source>
        <translation>كائنات أخرى</translation>
    </message>
    <message>
        <source>Measured from its motion</source>
        <translation>يُقاس من حركته</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>الطاقة</translation>
    </message>
    <message>
        <source>Distance to a Sprite</source>
        <translation>المسافة إلى كائن</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>المتغيرات</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>اللوائح</translation>
    </message>
</context>
<context>
    <name>windfall::WaveformView</name>
    <message>
        <source>Sound wave</source>
        <translation>موجة الصوت</translation>
    </message>
</context>
<context>
    <name>windfall::WhoDialog</name>
    <message>
        <source>The exercises begun here without a name are mine</source>
        <translation>التمارين التي بدأت هنا بلا اسم هي لي</translation>
    </message>
    <message>
        <source>Only I use this computer, so do not ask again</source>
        <translation>أنا وحدي أستخدم هذا الحاسوب، فلا تسأل ثانية</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>من أنت؟</translation>
    </message>
    <message>
        <source>Go on without a name</source>
        <translation>تابع بلا اسم</translation>
    </message>
    <message>
        <source>Each name keeps its own work here, and goes on what you hand in.</source>
        <translation>لكل اسم عمله المحفوظ هنا، ويُكتب الاسم على ما تسلّمه.</translation>
    </message>
    <message>
        <source>Your first and last name</source>
        <translation>اسمك واسم عائلتك</translation>
    </message>
    <message>
        <source>That&apos;s me</source>
        <translation>هذا أنا</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>أول مرة هنا؟</translation>
    </message>
    <message>
        <source>Change or remove %1</source>
        <translation>تغيير %1 أو إزالته</translation>
    </message>
    <message>
        <source>Change the Name…</source>
        <translation>تغيير الاسم…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>إزالة…</translation>
    </message>
    <message>
        <source>Your name could not be kept</source>
        <translation>تعذّر حفظ اسمك</translation>
    </message>
    <message>
        <source>That name is too long.</source>
        <translation>هذا الاسم طويل جدًا.</translation>
    </message>
    <message>
        <source>Somebody here has that name.</source>
        <translation>هذا الاسم لشخص آخر هنا.</translation>
    </message>
    <message>
        <source>Change the Name</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>هل تزيل %1؟</translation>
    </message>
    <message>
        <source>All the exercises and restore points of %1 on this computer will be gone for good. Files that were saved stay.</source>
        <translation>ستُحذف نهائيًا من هذا الحاسوب كل التمارين ونقاط الاستعادة الخاصة بـ %1. أما الملفات المحفوظة فتبقى.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
</context>
<context>
    <name>windfall::Work</name>
    <message>
        <source>My project</source>
        <translation>مشروعي</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>حفظ المشروع</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>مشاريع</translation>
    </message>
</context>
<context>
    <name>windfall::Workbench</name>
    <message>
        <source>Notes</source>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>المقاطع</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>المظاهر</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>الأصوات</translation>
    </message>
    <message>
        <source>Backdrops</source>
        <translation>الخلفيات</translation>
    </message>
    <message>
        <source>Width of the stage&apos;s side</source>
        <translation>عرض جهة المنصة</translation>
    </message>
    <message>
        <source>The block that this note is about is not in the project any more.</source>
        <translation>اللبنة التي تتحدث عنها هذه الملاحظة لم تعد في المشروع.</translation>
    </message>
    <message>
        <source>Height of the stage</source>
        <translation>ارتفاع المنصة</translation>
    </message>
</context>
<context>
    <name>windfall::WorkspaceView</name>
    <message>
        <source>Scripts</source>
        <translation>المقاطع البرمجية</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>تكبير</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>تصغير</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>الحجم العادي</translation>
    </message>
    <message>
        <source>Show all scripts</source>
        <translation>إظهار كل المقاطع</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>تغيير القيمة</translation>
    </message>
    <message>
        <source>Move Block</source>
        <translation>نقل اللبنة</translation>
    </message>
    <message>
        <source>Drag blocks here and snap them together.
Or press %1 and type a block&apos;s name.</source>
        <translation>اسحب اللبنات إلى هنا وركّبها معًا.
أو اضغط %1 واكتب اسم لبنة.</translation>
    </message>
</context>
<context>
    <name>windfall::paint::Canvas</name>
    <message>
        <source>Drawing</source>
        <translation>الرسم</translation>
    </message>
</context>
<context>
    <name>windfall::paint::Easel</name>
    <message>
        <source>Move Centre</source>
        <translation>نقل المركز</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>تغيير اللون</translation>
    </message>
</context>
<context>
    <name>windfall::paint::OptionBar</name>
    <message>
        <source>Fill</source>
        <translation>تعبئة</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>اللون</translation>
    </message>
    <message>
        <source>How thick the outline is</source>
        <translation>سُمك الحدود</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>الحدود</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>نوع الخط</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>النقطة</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>منحنية</translation>
    </message>
    <message>
        <source>Pointed</source>
        <translation>مدببة</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>في الوسط</translation>
    </message>
    <message>
        <source>At the feet</source>
        <translation>عند القدمين</translation>
    </message>
</context>
<context>
    <name>windfall::paint::PaintChooser</name>
    <message>
        <source>One colour</source>
        <translation>لون واحد</translation>
    </message>
    <message>
        <source>Fade from left to right</source>
        <translation>تدرّج من اليسار إلى اليمين</translation>
    </message>
    <message>
        <source>Fade from top to bottom</source>
        <translation>تدرّج من أعلى إلى أسفل</translation>
    </message>
    <message>
        <source>Fade from the middle</source>
        <translation>تدرّج من الوسط</translation>
    </message>
    <message>
        <source>First colour</source>
        <translation>اللون الأول</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>اللون الثاني</translation>
    </message>
    <message>
        <source>Swap the colours</source>
        <translation>تبديل اللونين</translation>
    </message>
</context>
<context>
    <name>windfall::paint::PaintEditor</name>
    <message>
        <source>Could not change the picture</source>
        <translation>تعذّر تغيير الصورة</translation>
    </message>
    <message>
        <source>It is as it was, because with that change %1.</source>
        <translation>بقيت كما كانت، والسبب بعد هذا التغيير: %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>تصغير</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>إظهار الصورة كلها</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>تكبير</translation>
    </message>
    <message>
        <source>Convert to bitmap</source>
        <translation>تحويل إلى نقطية</translation>
    </message>
    <message>
        <source>Convert to vector</source>
        <translation>تحويل إلى متجهية</translation>
    </message>
    <message>
        <source>You cannot paint here, because %1. You can delete this one and add another.</source>
        <translation>لا يمكنك الرسم هنا، والسبب: %1. يمكنك حذف هذه الصورة وإضافة غيرها.</translation>
    </message>
</context>
<context>
    <name>windfall::paint::SelectionBar</name>
    <message>
        <source>Select all</source>
        <translation>تحديد الكل</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>قص</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>مضاعفة</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>قلب أفقي</translation>
    </message>
    <message>
        <source>Flip upside down</source>
        <translation>قلب رأسي</translation>
    </message>
    <message>
        <source>Bring to the front</source>
        <translation>إلى المقدمة</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>إلى الأمام</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>إلى الخلف</translation>
    </message>
    <message>
        <source>Send to the back</source>
        <translation>إلى المؤخرة</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>تجميع</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>فك التجميع</translation>
    </message>
</context>
</TS>
