<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>It has no such line</source>
        <translation>它没有这条线</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>差距 %1</translation>
    </message>
    <message>
        <source>items: %1</source>
        <translation>项数：%1</translation>
    </message>
    <message>
        <source>%1, at the edge</source>
        <translation>%1，在边缘</translation>
    </message>
    <message>
        <source>No run gave a result. Does it move after the green flag alone? Try longer runs too.</source>
        <translation>每一次运行都没有结果。只点绿旗，它会动吗？也可以试试运行久一点。</translation>
    </message>
    <message>
        <source>Every run gave the same result. Either %1 makes no difference, or a script sets it to something else.</source>
        <translation>每一次运行的结果都一样。可能“%1”没有影响，也可能有脚本把它设成了别的值。</translation>
    </message>
    <message>
        <source>The largest result is %1, when %2 is %3. The smallest is %4, when it is %5.</source>
        <translation>“%2”是 %3 时结果最大，是 %1；是 %5 时结果最小，是 %4。</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg, pulled towards %2.</source>
        <translation>能量是按质量 %1 千克、被“%2”吸引来计算的。</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg and a gravity of %2.</source>
        <translation>能量是按质量 %1 千克、重力加速度 %2 来计算的。</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg. The motion shows a gravity of %2.</source>
        <translation>能量是按质量 %1 千克来计算的。从运动测得的重力加速度是 %2。</translation>
    </message>
    <message>
        <source>not on the plot</source>
        <translation>不在图表上</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>已运行 %1 次，共 %2 次</translation>
    </message>
    <message>
        <source>The gap between %1 and the real data is about %2.</source>
        <translation>“%1”和真实数据的差距大约是 %2。</translation>
    </message>
    <message>
        <source>Draw the line that you expect. Draw over a part to change it.</source>
        <translation>画出你预测的线。想修改，就在那一段重画。</translation>
    </message>
    <message>
        <source>Drag the dots sideways to shift their time, and up or down to shift their zero.</source>
        <translation>左右拖动圆点可以移动时间，上下拖动可以移动零点。</translation>
    </message>
    <message>
        <source>Running copies of the project…</source>
        <translation>正在运行作品的副本…</translation>
    </message>
    <message>
        <source>The Plot button has more to choose from, such as speed and acceleration.</source>
        <translation>“图表”按钮里还有更多选择，比如速率和加速度。</translation>
    </message>
    <message>
        <source>Measuring what happened earlier…</source>
        <translation>正在测量之前发生的事…</translation>
    </message>
    <message>
        <source>Click the green flag to start measuring.</source>
        <translation>点击绿旗，开始测量。</translation>
    </message>
    <message>
        <source>Drag across a line to measure it.</source>
        <translation>拖过一条线就能测量它。</translation>
    </message>
    <message>
        <source>Time is stopped. Drag across a line to measure it, or change a block and play on.</source>
        <translation>时间停住了。拖过一条线来测量，或修改积木再继续播放。</translation>
    </message>
    <message>
        <source>Click the plot to go back in time. Drag across a line to measure it.</source>
        <translation>点图表可以回到过去。拖过一条线就能测量它。</translation>
    </message>
    <message>
        <source>Pin it to compare</source>
        <translation>固定它就能比较</translation>
    </message>
    <message>
        <source>%1, shifted</source>
        <translation>%1，已平移</translation>
    </message>
    <message>
        <source>The lab cannot tell what pulls %1, so it has no potential energy. You can type a gravity with the button beside the plot.</source>
        <translation>实验室看不出是什么在吸引“%1”，所以算不出势能。你可以用图表旁边的按钮输入重力。</translation>
    </message>
    <message>
        <source>Click the play button beside its name to run the experiment.</source>
        <translation>按名称旁边的播放按钮来运行实验。</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>It holds more than %L1 files.</source>
        <translation>里面的文件超过了 %L1 个。</translation>
    </message>
    <message>
        <source>The file is damaged or only part of it is there.</source>
        <translation>文件已损坏，或者不完整。</translation>
    </message>
    <message>
        <source>There is not enough memory to save the project.</source>
        <translation>内存不足，无法保存作品。</translation>
    </message>
</context>
<context>
    <name>Assets</name>
    <message>
        <source>Could not export</source>
        <translation>无法导出</translation>
    </message>
    <message>
        <source>The file of “%1” is missing from this project.</source>
        <translation>这个作品里缺少“%1”的文件。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2. Try another picture.</source>
        <translation>无法使用“%1”：%2。请换一张图片。</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is not a picture. Try another PNG, JPEG, GIF, WebP, BMP or SVG file.</source>
        <translation>“%1”已损坏，或者不是图片。请换一个 PNG、JPEG、GIF、WebP、BMP 或 SVG 文件。</translation>
    </message>
    <message>
        <source>“%1” is too big. A picture can have up to %2 million pixels. Try a smaller one.</source>
        <translation>“%1”太大了。图片最多只能有 %2 百万像素。请换一张小一点的。</translation>
    </message>
    <message>
        <source>“%1” is too long. An animation of this size can have up to %2 frames, and it has %3. Try a shorter one.</source>
        <translation>“%1”太长了。这个尺寸的动画最多只能有 %2 帧，而它有 %3 帧。请换一个短一点的。</translation>
    </message>
    <message>
        <source>“%1” is too big. A drawing can be up to %2 pixels across. Try a smaller one.</source>
        <translation>“%1”太大了。矢量图的每一边最多只能有 %2 像素。请换一张小一点的。</translation>
    </message>
    <message>
        <source>“%1” is too big. A picture file can be up to %2 MB. Try a smaller one.</source>
        <translation>“%1”太大了。图片文件最大只能是 %2 MB。请换一个小一点的。</translation>
    </message>
    <message>
        <source>“%1” is a kind of picture that Windfall cannot open: %2. Open it in your photo app, save or export a copy as JPEG or PNG, and add that copy.</source>
        <extracomment>%2 is a kind of file, such as HEIC.</extracomment>
        <translation>“%1”是 Windfall 打不开的图片格式：%2。请用相册应用打开它，另存或导出一份 JPEG 或 PNG，再添加那一份。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>Authoring</name>
    <message>
        <source>There are no checks yet. Begin one with the first block of Checks.</source>
        <translation>还没有任何检查。请从“检查”分类的第一块积木开始。</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; expects nothing.</source>
        <translation>检查“%1”里没有“预期”积木。</translation>
    </message>
    <message>
        <source>The model answer fails the check &quot;%1&quot;.</source>
        <translation>参考答案没有通过检查“%1”。</translation>
    </message>
    <message>
        <source>The starter has no sprite called &quot;%1&quot;.</source>
        <translation>初始作品里没有名为“%1”的角色。</translation>
    </message>
    <message>
        <source>The starter passes every check, so learners have nothing to do.</source>
        <translation>初始作品已经通过了所有检查，学生没有可做的事。</translation>
    </message>
    <message>
        <source>The starter earns marks for &quot;%1&quot; with no work done. Put that check under &quot;condition for all marks&quot;.</source>
        <translation>初始作品什么都没做就得到“%1”的分数。请把那项检查放在“得分的条件”下面。</translation>
    </message>
    <message>
        <source>The question in step %1 has no right answer.</source>
        <translation>第 %1 步的问题没有正确答案。</translation>
    </message>
</context>
<context>
    <name>Backpack</name>
    <message>
        <source>It is bigger than the whole backpack, which holds %1 MB.</source>
        <translation>它比整个书包还大，书包只能装 %1 MB。</translation>
    </message>
    <message>
        <source>The backpack is full: it holds %1 things or %2 MB. Throw something away first.</source>
        <translation>书包满了：它最多装 %1 样东西或 %2 MB。请先丢掉一些。</translation>
    </message>
</context>
<context>
    <name>BlockClipboard</name>
    <message>
        <source>Some lines could not be read. They are the red blocks.</source>
        <translation>有几行无法识别，就是那些红色的积木。</translation>
    </message>
    <message>
        <source>About the blocks you pasted</source>
        <translation>关于你粘贴的积木</translation>
    </message>
    <message>
        <source>Paste Blocks</source>
        <translation>粘贴积木</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some blocks, or the text of a script, first.</source>
        <translation>没有可以粘贴的内容。请先复制积木，或者脚本的文字。</translation>
    </message>
    <message>
        <source>Save Script as Picture</source>
        <translation>将脚本保存为图片</translation>
    </message>
    <message>
        <source>That is too much to paste at once. %1</source>
        <translation>内容太多，无法一次粘贴。%1</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>BlockEdits</name>
    <message>
        <source>This definition is still in use</source>
        <translation>这个定义还在使用</translation>
    </message>
    <message>
        <source>One block still runs it. Delete that block first.</source>
        <translation>还有 1 块积木在用它，请先删除那块积木。</translation>
    </message>
    <message>
        <source>%1 blocks still run it. Delete those blocks first.</source>
        <translation>还有 %1 块积木在用它，请先删除那些积木。</translation>
    </message>
    <message>
        <source>Delete Blocks</source>
        <translation>删除积木</translation>
    </message>
    <message>
        <source>Clean Up Blocks</source>
        <translation>整理积木</translation>
    </message>
    <message>
        <source>Copy Blocks to Sprite</source>
        <translation>将积木复制到角色</translation>
    </message>
    <message>
        <source>Copied to the stage.</source>
        <translation>已复制到舞台。</translation>
    </message>
    <message>
        <source>Copied to “%1”.</source>
        <translation>已复制到“%1”。</translation>
    </message>
    <message>
        <source>Switch Block</source>
        <translation>更换积木</translation>
    </message>
    <message>
        <source>Add Comment</source>
        <translation>添加注释</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>制作新的积木</translation>
    </message>
    <message>
        <source>Edit Block</source>
        <translation>编辑积木</translation>
    </message>
</context>
<context>
    <name>BlockHelp</name>
    <message>
        <source>Waits for a while before the next block.</source>
        <translation>等待一段时间，再运行下一块积木。</translation>
    </message>
    <message>
        <source>Runs the blocks inside this many times.</source>
        <translation>按指定的次数，重复运行里面的积木。</translation>
    </message>
    <message>
        <source>Runs the blocks inside again and again, until you stop the project.</source>
        <translation>一遍又一遍地运行里面的积木，直到你停止作品。</translation>
    </message>
    <message>
        <source>Runs the blocks inside only if the answer is true.</source>
        <translation>只有条件成立，才运行里面的积木。</translation>
    </message>
    <message>
        <source>Runs the first blocks if the answer is true, and the second ones if it is not.</source>
        <translation>条件成立就运行上面那组积木，不成立就运行下面那组。</translation>
    </message>
    <message>
        <source>Waits here until the answer is true.</source>
        <translation>在这里等待，直到条件成立。</translation>
    </message>
    <message>
        <source>Keeps running the blocks inside until the answer is true.</source>
        <translation>反复运行里面的积木，直到条件成立。</translation>
    </message>
    <message>
        <source>Stops everything, this script, or this sprite&apos;s other scripts.</source>
        <translation>停止全部脚本、这个脚本，或者该角色的其他脚本。</translation>
    </message>
    <message>
        <source>Each new clone of this sprite runs the blocks below.</source>
        <translation>这个角色的每个新克隆体都会运行下面的积木。</translation>
    </message>
    <message>
        <source>Makes a copy of a sprite that lasts until the project stops.</source>
        <translation>复制出角色的克隆体。作品停止时，克隆体就会消失。</translation>
    </message>
    <message>
        <source>Takes this clone away. The sprite itself stays.</source>
        <translation>删掉这个克隆体，角色本身还在。</translation>
    </message>
    <message>
        <source>Keeps running the blocks inside as long as the answer is true.</source>
        <translation>只要条件成立，就反复运行里面的积木。</translation>
    </message>
    <message>
        <source>Counts a variable up from 1, running the blocks inside for each number.</source>
        <translation>让变量从 1 开始往上数，每数一次就运行里面的积木。</translation>
    </message>
    <message>
        <source>The number on the counter that all sprites share.</source>
        <translation>所有角色共用的计数器上的数。</translation>
    </message>
    <message>
        <source>Adds 1 to the counter.</source>
        <translation>将计数器加 1。</translation>
    </message>
    <message>
        <source>Puts the counter back to 0.</source>
        <translation>将计数器归零。</translation>
    </message>
    <message>
        <source>An old block from early Scratch. It just runs the blocks inside.</source>
        <translation>早期 Scratch 的旧积木，只会运行里面的积木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click the green flag.</source>
        <translation>点击绿旗时，运行下面的积木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press a key.</source>
        <translation>按下按键时，运行下面的积木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click this sprite.</source>
        <translation>点击这个角色时，运行下面的积木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click the stage.</source>
        <translation>点击舞台时，运行下面的积木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when this backdrop appears.</source>
        <translation>换成这个背景时，运行下面的积木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when the timer or the loudness goes past a number.</source>
        <translation>计时器或响度超过某个数时，运行下面的积木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when any script sends this message.</source>
        <translation>有脚本广播这条消息时，运行下面的积木。</translation>
    </message>
    <message>
        <source>Sends a message to every sprite and goes straight on.</source>
        <translation>把消息发给所有角色，然后马上继续。</translation>
    </message>
    <message>
        <source>Sends a message, then waits for the scripts that it starts.</source>
        <translation>发出消息，然后等它启动的脚本运行完。</translation>
    </message>
    <message>
        <source>Runs the blocks below when the sprite starts touching something.</source>
        <translation>角色一碰到某样东西，就运行下面的积木。</translation>
    </message>
    <message>
        <source>Everything in this list, joined into one text.</source>
        <translation>这个列表的全部项目，连成一段文字。</translation>
    </message>
    <message>
        <source>Puts a new item at the end of a list.</source>
        <translation>在列表末尾加入一个新项目。</translation>
    </message>
    <message>
        <source>Takes one item out of a list. The later ones move up.</source>
        <translation>从列表中去掉一项，后面的会往前移。</translation>
    </message>
    <message>
        <source>Empties a list.</source>
        <translation>清空列表。</translation>
    </message>
    <message>
        <source>Squeezes a new item into a list. The later ones move down.</source>
        <translation>在列表中插入新的一项，后面的会往后移。</translation>
    </message>
    <message>
        <source>Swaps one item of a list for something new.</source>
        <translation>把列表中的一项换成新的内容。</translation>
    </message>
    <message>
        <source>One item of a list. The first is number 1.</source>
        <translation>列表中的一项。编号从 1 开始。</translation>
    </message>
    <message>
        <source>Where something first comes in a list, or 0 if it is not there.</source>
        <translation>某个内容第一次出现在列表的第几项；找不到就是 0。</translation>
    </message>
    <message>
        <source>How many items a list has.</source>
        <translation>列表里有多少项。</translation>
    </message>
    <message>
        <source>True if this is one of the items in a list.</source>
        <translation>列表里有这一项就成立。</translation>
    </message>
    <message>
        <source>Shows a list on the stage.</source>
        <translation>在舞台上显示列表。</translation>
    </message>
    <message>
        <source>Stops showing a list on the stage.</source>
        <translation>不再在舞台上显示列表。</translation>
    </message>
    <message>
        <source>Shows a speech bubble, waits, then takes it away.</source>
        <translation>显示说话气泡，等一会儿再收起。</translation>
    </message>
    <message>
        <source>Shows a speech bubble. Say nothing to take it away.</source>
        <translation>显示说话气泡。内容留空就会收起。</translation>
    </message>
    <message>
        <source>Shows a thought bubble, waits, then takes it away.</source>
        <translation>显示思考气泡，等一会儿再收起。</translation>
    </message>
    <message>
        <source>Shows a thought bubble. Think nothing to take it away.</source>
        <translation>显示思考气泡。内容留空就会收起。</translation>
    </message>
    <message>
        <source>Makes the sprite wear a costume, picked by name or number.</source>
        <translation>给角色换造型，可以按名称或编号来选。</translation>
    </message>
    <message>
        <source>Wears the next costume. After the last one comes the first.</source>
        <translation>换成下一个造型。最后一个之后会回到第一个。</translation>
    </message>
    <message>
        <source>Changes the picture behind the sprites.</source>
        <translation>更换角色后面的图片。</translation>
    </message>
    <message>
        <source>Changes the backdrop, then waits for the scripts that this starts.</source>
        <translation>更换背景，然后等由此启动的脚本运行完。</translation>
    </message>
    <message>
        <source>Shows the next backdrop. After the last one comes the first.</source>
        <translation>换成下一个背景。最后一个之后会回到第一个。</translation>
    </message>
    <message>
        <source>Makes the sprite bigger, or smaller if the number is negative.</source>
        <translation>让角色变大；填负数就会变小。</translation>
    </message>
    <message>
        <source>Sets how big the sprite is. 100 is its normal size.</source>
        <translation>设置角色的大小。100 是原来的大小。</translation>
    </message>
    <message>
        <source>Makes a picture effect stronger or weaker.</source>
        <translation>让图形特效变强或变弱。</translation>
    </message>
    <message>
        <source>Sets how strong a picture effect is. 0 turns it off.</source>
        <translation>设置图形特效的强度。0 表示关闭。</translation>
    </message>
    <message>
        <source>Turns off all picture effects.</source>
        <translation>关闭所有图形特效。</translation>
    </message>
    <message>
        <source>Makes the sprite appear.</source>
        <translation>让角色出现。</translation>
    </message>
    <message>
        <source>Makes the sprite disappear. Other sprites cannot touch it then.</source>
        <translation>让角色消失，这时其他角色碰不到它。</translation>
    </message>
    <message>
        <source>Puts the sprite in front of all the others, or behind them.</source>
        <translation>把角色移到所有角色的前面或后面。</translation>
    </message>
    <message>
        <source>Moves the sprite in front of, or behind, some of the others.</source>
        <translation>把角色往前或往后移几层。</translation>
    </message>
    <message>
        <source>The number or name of the costume the sprite is wearing.</source>
        <translation>角色当前造型的编号或名称。</translation>
    </message>
    <message>
        <source>The number or name of the backdrop that is showing.</source>
        <translation>当前背景的编号或名称。</translation>
    </message>
    <message>
        <source>How big the sprite is. 100 is its normal size.</source>
        <translation>角色的大小。100 是原来的大小。</translation>
    </message>
    <message>
        <source>An old block from early Scratch. It does nothing now.</source>
        <translation>早期 Scratch 的旧积木，现在不起作用了。</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press this key on a Makey Makey or the keyboard.</source>
        <translation>在 Makey Makey 或键盘上按下这个键时，运行下面的积木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press these keys one after another.</source>
        <translation>依次按下这些键时，运行下面的积木。</translation>
    </message>
    <message>
        <source>Moves the sprite the way it is pointing.</source>
        <translation>让角色朝它面向的方向移动。</translation>
    </message>
    <message>
        <source>Turns the sprite clockwise.</source>
        <translation>让角色顺时针旋转。</translation>
    </message>
    <message>
        <source>Turns the sprite anticlockwise.</source>
        <translation>让角色逆时针旋转。</translation>
    </message>
    <message>
        <source>Jumps to a random place, the mouse or another sprite.</source>
        <translation>跳到随机位置、鼠标指针或另一个角色那里。</translation>
    </message>
    <message>
        <source>Jumps to a point. The middle of the stage is x: 0, y: 0.</source>
        <translation>跳到某个位置。舞台正中间是 x: 0、y: 0。</translation>
    </message>
    <message>
        <source>Slides smoothly to a random place, the mouse or another sprite.</source>
        <translation>平稳地滑到随机位置、鼠标指针或另一个角色那里。</translation>
    </message>
    <message>
        <source>Slides smoothly to a point, taking the time you choose.</source>
        <translation>用你指定的时间，平稳地滑到某个位置。</translation>
    </message>
    <message>
        <source>Points the sprite: 0 is up, 90 is right, 180 is down and -90 is left.</source>
        <translation>设置角色的方向：0 向上，90 向右，180 向下，-90 向左。</translation>
    </message>
    <message>
        <source>Turns the sprite to face the mouse or another sprite.</source>
        <translation>让角色面向鼠标指针或另一个角色。</translation>
    </message>
    <message>
        <source>Moves the sprite right, or left if the number is negative.</source>
        <translation>让角色向右移；填负数就向左。</translation>
    </message>
    <message>
        <source>Puts the sprite this far across, from -240 at the left to 240 at the right.</source>
        <translation>设置角色的左右位置，最左是 -240，最右是 240。</translation>
    </message>
    <message>
        <source>Moves the sprite up, or down if the number is negative.</source>
        <translation>让角色向上移；填负数就向下。</translation>
    </message>
    <message>
        <source>Puts the sprite this high, from -180 at the bottom to 180 at the top.</source>
        <translation>设置角色的上下位置，最下是 -180，最上是 180。</translation>
    </message>
    <message>
        <source>Turns the sprite back if it is touching the edge of the stage.</source>
        <translation>角色碰到舞台边缘时，让它掉头。</translation>
    </message>
    <message>
        <source>Chooses whether the costume spins, flips or stays still when the sprite turns.</source>
        <translation>选择角色转向时，造型是跟着转、左右翻转，还是不动。</translation>
    </message>
    <message>
        <source>How far the sprite is to the right of the middle.</source>
        <translation>角色在舞台中心右边多远。</translation>
    </message>
    <message>
        <source>How far the sprite is above the middle.</source>
        <translation>角色在舞台中心上方多远。</translation>
    </message>
    <message>
        <source>Which way the sprite is pointing, in degrees.</source>
        <translation>角色面向的方向，单位是度。</translation>
    </message>
    <message>
        <source>Hits a drum, then waits for some beats.</source>
        <translation>敲一下鼓，然后等几拍。</translation>
    </message>
    <message>
        <source>Stays quiet for some beats.</source>
        <translation>安静几拍。</translation>
    </message>
    <message>
        <source>Plays a note. 60 is middle C, and bigger numbers are higher.</source>
        <translation>演奏一个音符。60 是中央 C，数越大，音越高。</translation>
    </message>
    <message>
        <source>Picks the instrument that plays this sprite&apos;s notes.</source>
        <translation>选择这个角色用来演奏的乐器。</translation>
    </message>
    <message>
        <source>Sets how many beats there are in a minute.</source>
        <translation>设置每分钟有多少拍。</translation>
    </message>
    <message>
        <source>Makes the music faster, or slower if the number is negative.</source>
        <translation>让音乐变快；填负数就会变慢。</translation>
    </message>
    <message>
        <source>How many beats there are in a minute.</source>
        <translation>每分钟有多少拍。</translation>
    </message>
    <message>
        <source>From early Scratch: hits a drum that is picked by its MIDI number.</source>
        <translation>来自早期 Scratch：按 MIDI 编号选一种鼓来敲。</translation>
    </message>
    <message>
        <source>From early Scratch: picks an instrument by its MIDI number.</source>
        <translation>来自早期 Scratch：按 MIDI 编号选择乐器。</translation>
    </message>
    <message>
        <source>The blocks below say what your own block does.</source>
        <translation>下面的积木决定你的自制积木做什么。</translation>
    </message>
    <message>
        <source>Runs the blocks under this block&apos;s define hat.</source>
        <translation>运行这块积木的“定义”下面的积木。</translation>
    </message>
    <message>
        <source>The number or text that was put into your own block.</source>
        <translation>填进你的自制积木的数字或文本。</translation>
    </message>
    <message>
        <source>The true or false that was put into your own block.</source>
        <translation>放进你的自制积木的条件是否成立。</translation>
    </message>
    <message>
        <source>Adds two numbers.</source>
        <translation>把两个数相加。</translation>
    </message>
    <message>
        <source>Takes the second number away from the first.</source>
        <translation>用第一个数减去第二个数。</translation>
    </message>
    <message>
        <source>Multiplies two numbers.</source>
        <translation>把两个数相乘。</translation>
    </message>
    <message>
        <source>Divides the first number by the second.</source>
        <translation>用第一个数除以第二个数。</translation>
    </message>
    <message>
        <source>A surprise number between these two. Write 1.0 to get decimals too.</source>
        <translation>在两个数之间随机取一个。写成 1.0 就能得到小数。</translation>
    </message>
    <message>
        <source>True if the first is bigger than the second.</source>
        <translation>第一个比第二个大就成立。</translation>
    </message>
    <message>
        <source>True if the first is smaller than the second.</source>
        <translation>第一个比第二个小就成立。</translation>
    </message>
    <message>
        <source>True if both are the same. Capital letters make no difference.</source>
        <translation>两边相同就成立。字母不分大小写。</translation>
    </message>
    <message>
        <source>True only if both are true.</source>
        <translation>两个条件都成立才成立。</translation>
    </message>
    <message>
        <source>True if one or both are true.</source>
        <translation>至少有一个条件成立就成立。</translation>
    </message>
    <message>
        <source>Turns true into false, and false into true.</source>
        <translation>把成立变为不成立，不成立变为成立。</translation>
    </message>
    <message>
        <source>Sticks two pieces of text together.</source>
        <translation>把两段文字连在一起。</translation>
    </message>
    <message>
        <source>One letter of some text. The first is number 1.</source>
        <translation>一段文字里的一个字符。编号从 1 开始。</translation>
    </message>
    <message>
        <source>How many letters some text has, counting spaces.</source>
        <translation>一段文字有多少个字符，空格也算。</translation>
    </message>
    <message>
        <source>True if the second text is somewhere inside the first.</source>
        <translation>第一段文字里含有第二段文字就成立。</translation>
    </message>
    <message>
        <source>What is left over when the first number is divided by the second.</source>
        <translation>第一个数除以第二个数，剩下的余数。</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>最接近的整数。</translation>
    </message>
    <message>
        <source>Works out a square root, a sine or another function. Angles are in degrees.</source>
        <translation>计算平方根、正弦或其他函数。角的单位是度。</translation>
    </message>
    <message>
        <source>Rubs out every pen line and stamp.</source>
        <translation>擦掉画笔画的所有线条和图章。</translation>
    </message>
    <message>
        <source>Prints a picture of the sprite on the stage.</source>
        <translation>把角色的样子印在舞台上。</translation>
    </message>
    <message>
        <source>Makes the sprite draw a line wherever it goes.</source>
        <translation>让角色走到哪里，线就画到哪里。</translation>
    </message>
    <message>
        <source>Makes the sprite stop drawing.</source>
        <translation>让角色停止画线。</translation>
    </message>
    <message>
        <source>Picks the colour that the pen draws with.</source>
        <translation>选择画笔的颜色。</translation>
    </message>
    <message>
        <source>Changes the pen&apos;s colour, or how rich, bright or see-through it is.</source>
        <translation>改变画笔的颜色、饱和度、亮度或透明度。</translation>
    </message>
    <message>
        <source>Sets the pen&apos;s colour, or how rich, bright or see-through it is, from 0 to 100.</source>
        <translation>设置画笔的颜色、饱和度、亮度或透明度，范围是 0 到 100。</translation>
    </message>
    <message>
        <source>Makes the line thicker, or thinner if the number is negative.</source>
        <translation>让线条变粗；填负数就会变细。</translation>
    </message>
    <message>
        <source>Sets how thick the line is.</source>
        <translation>设置线条的粗细。</translation>
    </message>
    <message>
        <source>From Scratch 2: sets how light the pen is, from 0 to 100.</source>
        <translation>来自 Scratch 2：设置画笔的亮度，范围是 0 到 100。</translation>
    </message>
    <message>
        <source>From Scratch 2: makes the pen lighter or darker.</source>
        <translation>来自 Scratch 2：让画笔变亮或变暗。</translation>
    </message>
    <message>
        <source>From Scratch 2: picks a colour of the rainbow, from 0 to 200.</source>
        <translation>来自 Scratch 2：从彩虹里选一种颜色，范围是 0 到 200。</translation>
    </message>
    <message>
        <source>From Scratch 2: moves the pen&apos;s colour along the rainbow.</source>
        <translation>来自 Scratch 2：按彩虹的顺序改变画笔颜色。</translation>
    </message>
    <message>
        <source>True if the sprite is touching the mouse, the edge or another sprite.</source>
        <translation>角色碰到鼠标指针、舞台边缘或另一个角色就成立。</translation>
    </message>
    <message>
        <source>True if the sprite is touching this colour.</source>
        <translation>角色碰到这种颜色就成立。</translation>
    </message>
    <message>
        <source>True if the first colour, on this sprite, is touching the second colour.</source>
        <translation>角色身上的第一种颜色碰到第二种颜色就成立。</translation>
    </message>
    <message>
        <source>How many steps it is to the mouse or to the center of another sprite.</source>
        <translation>到鼠标指针或另一个角色的中心有多少步。</translation>
    </message>
    <message>
        <source>Asks a question and waits for someone to type an answer.</source>
        <translation>提一个问题，等人输入回答。</translation>
    </message>
    <message>
        <source>What was typed for the last question.</source>
        <translation>上一个问题得到的回答。</translation>
    </message>
    <message>
        <source>True while this key is held down.</source>
        <translation>按住这个键时成立。</translation>
    </message>
    <message>
        <source>True while the mouse button is held down.</source>
        <translation>按住鼠标键时成立。</translation>
    </message>
    <message>
        <source>How far the mouse is to the right of the middle.</source>
        <translation>鼠标指针在舞台中心右边多远。</translation>
    </message>
    <message>
        <source>How far the mouse is above the middle.</source>
        <translation>鼠标指针在舞台中心上方多远。</translation>
    </message>
    <message>
        <source>Chooses whether a player can drag the sprite in full screen.</source>
        <translation>选择玩家在全屏时能不能拖动角色。</translation>
    </message>
    <message>
        <source>How loud the room is. It is -1 when no microphone is listening.</source>
        <translation>周围的声音有多大。没有麦克风在收音时是 -1。</translation>
    </message>
    <message>
        <source>How many seconds have passed since the green flag or the last reset.</source>
        <translation>点击绿旗或上次归零之后，过了多少秒。</translation>
    </message>
    <message>
        <source>Puts the timer back to 0.</source>
        <translation>将计时器归零。</translation>
    </message>
    <message>
        <source>Looks up something about another sprite or the stage.</source>
        <translation>查看另一个角色或舞台的信息。</translation>
    </message>
    <message>
        <source>A part of today&apos;s date or of the time right now.</source>
        <translation>今天日期或当前时间的一部分。</translation>
    </message>
    <message>
        <source>How many days have passed since the year 2000 began.</source>
        <translation>从 2000 年开始到现在，过了多少天。</translation>
    </message>
    <message>
        <source>In Scratch, the name of the player. Here it is empty.</source>
        <translation>在 Scratch 里是玩家的名字，在这里是空的。</translation>
    </message>
    <message>
        <source>True if the loudness is more than 10.</source>
        <translation>响度大于 10 就成立。</translation>
    </message>
    <message>
        <source>Plays a sound and waits for it to finish.</source>
        <translation>播放声音，并等它播完。</translation>
    </message>
    <message>
        <source>Starts a sound and goes straight on to the next block.</source>
        <translation>开始播放声音，然后马上运行下一块积木。</translation>
    </message>
    <message>
        <source>Stops every sound that is playing.</source>
        <translation>停止所有正在播放的声音。</translation>
    </message>
    <message>
        <source>Makes sounds higher or lower, or moves them left or right.</source>
        <translation>让声音变高或变低，或者偏左、偏右。</translation>
    </message>
    <message>
        <source>Sets how high sounds are, or which side they come from. 0 is normal.</source>
        <translation>设置声音的高低，或者从哪一边传出。0 是正常。</translation>
    </message>
    <message>
        <source>Turns off all sound effects.</source>
        <translation>关闭所有音效。</translation>
    </message>
    <message>
        <source>Makes sounds louder, or quieter if the number is negative.</source>
        <translation>让声音变大；填负数就会变小。</translation>
    </message>
    <message>
        <source>Sets how loud sounds are, from 0 to 100.</source>
        <translation>设置音量，范围是 0 到 100。</translation>
    </message>
    <message>
        <source>How loud this sprite&apos;s sounds are, from 0 to 100.</source>
        <translation>这个角色的音量，范围是 0 到 100。</translation>
    </message>
    <message>
        <source>What this variable is holding now.</source>
        <translation>这个变量现在存放的内容。</translation>
    </message>
    <message>
        <source>Puts a number or some text into a variable.</source>
        <translation>把数字或文本存进变量。</translation>
    </message>
    <message>
        <source>Adds to a variable, or takes away if the number is negative.</source>
        <translation>让变量增加；填负数就会减少。</translation>
    </message>
    <message>
        <source>Shows a variable on the stage.</source>
        <translation>在舞台上显示变量。</translation>
    </message>
    <message>
        <source>Stops showing a variable on the stage.</source>
        <translation>不再在舞台上显示变量。</translation>
    </message>
    <message>
        <source>Begins a check, on a fresh run of the learner&apos;s project.</source>
        <translation>开始一项检查，并从头运行学生的作品。</translation>
    </message>
    <message>
        <source>Offers this hint if one of the expectations below it is missed. Several in a row are given one at a time.</source>
        <translation>下面的预期没达到时，给出这条提示。连着放好几条，会一次给一条。</translation>
    </message>
    <message>
        <source>Fails the check unless this is true now. The text tells the learner what was expected.</source>
        <translation>条件现在不成立，检查就不通过。文字会告诉学生预期的是什么。</translation>
    </message>
    <message>
        <source>Lets frames pass until this is true, and fails the check if that takes too long.</source>
        <translation>一帧帧运行，直到条件成立；等得太久，检查就不通过。</translation>
    </message>
    <message>
        <source>Lets frames pass, and fails the check if this is false in any of them.</source>
        <translation>一帧帧运行；只要有一帧条件不成立，检查就不通过。</translation>
    </message>
    <message>
        <source>Lets frames pass, and fails the check if this is true in any of them.</source>
        <translation>一帧帧运行；只要有一帧条件成立，检查就不通过。</translation>
    </message>
    <message>
        <source>Runs the learner&apos;s project for this many frames. There are 30 in a second.</source>
        <translation>让学生的作品运行这么多帧。每秒有 30 帧。</translation>
    </message>
    <message>
        <source>Runs the learner&apos;s project until this is true. It never fails the check.</source>
        <translation>运行学生的作品，直到条件成立。它不会导致检查不通过。</translation>
    </message>
    <message>
        <source>Starts the learner&apos;s project again as it was handed in, to try another situation.</source>
        <translation>把学生的作品恢复成提交时的样子再运行，用来试另一种情况。</translation>
    </message>
    <message>
        <source>Clicks the green flag again, keeping variables and positions as they are.</source>
        <translation>再点一次绿旗，变量和位置都保持不变。</translation>
    </message>
    <message>
        <source>Moves one of the learner&apos;s sprites. At the start of a run it wins over the learner&apos;s own start position.</source>
        <translation>移动学生的一个角色。刚开始运行时，它会取代学生自己设的起始位置。</translation>
    </message>
    <message>
        <source>Moves or turns a sprite. Its top and bottom are those of its picture, whatever the costume.</source>
        <translation>移动或转动角色。不管是哪个造型，顶端和底端都以图案为准。</translation>
    </message>
    <message>
        <source>Presses a key and keeps it down.</source>
        <translation>按下一个键，并且按住不放。</translation>
    </message>
    <message>
        <source>Lets go of a key.</source>
        <translation>松开一个键。</translation>
    </message>
    <message>
        <source>Clicks the middle of a sprite, which takes one frame.</source>
        <translation>点一下角色的正中间，需要一帧的时间。</translation>
    </message>
    <message>
        <source>Answers the question that the learner&apos;s project is asking.</source>
        <translation>回答学生的作品正在问的问题。</translation>
    </message>
    <message>
        <source>Measures a sprite from how it moves, in steps and frames.</source>
        <translation>根据角色实际的运动来测量，单位是步和帧。</translation>
    </message>
    <message>
        <source>How far a sprite has moved in the last few frames, up to 90.</source>
        <translation>角色在最近几帧里移动了多远，最多 90 帧。</translation>
    </message>
    <message>
        <source>From the top of the second sprite up to the bottom of the first. Below zero if it has sunk in.</source>
        <translation>从第二个角色的顶端，向上到第一个角色底端的距离。陷进去时是负数。</translation>
    </message>
    <message>
        <source>The room between two sprites in any direction. Below zero if they overlap.</source>
        <translation>两个角色之间的空隙，不分方向。重叠时是负数。</translation>
    </message>
    <message>
        <source>From the middle of one sprite&apos;s picture to the middle of the other&apos;s.</source>
        <translation>两个角色图案中心之间的距离。</translation>
    </message>
    <message>
        <source>Where the second sprite is, seen from the first: 0 is above and 90 is to the right.</source>
        <translation>从第一个角色看，第二个角色在哪个方向：0 是上方，90 是右边。</translation>
    </message>
    <message>
        <source>The text in a sprite&apos;s bubble.</source>
        <translation>角色气泡里的文字。</translation>
    </message>
    <message>
        <source>Stands for a clone wherever a sprite is asked for. The first one made is 1.</source>
        <translation>代表一个克隆体，可以放在任何要选角色的地方。最先产生的是 1 号。</translation>
    </message>
    <message>
        <source>How many frames have passed since the green flag.</source>
        <translation>点击绿旗之后，过了多少帧。</translation>
    </message>
    <message>
        <source>Gives a number a name, under which the learner is told it after a miss.</source>
        <translation>给一个数起名字；没通过时，会用这个名字告诉学生它的值。</translation>
    </message>
    <message>
        <source>Whether two numbers are close enough.</source>
        <translation>两个数是否足够接近。</translation>
    </message>
    <message>
        <source>Whether two of the learner&apos;s sprites touch.</source>
        <translation>学生的两个角色是否碰在一起。</translation>
    </message>
    <message>
        <source>Whether a sprite or clone is there.</source>
        <translation>某个角色或克隆体是否存在。</translation>
    </message>
    <message>
        <source>In Scratch, true if the computer is on the internet. In Windfall it is always false.</source>
        <translation>在 Scratch 里，电脑联网时成立。在 Windfall 里永远不成立。</translation>
    </message>
    <message>
        <source>Begins a check that earns nothing, but without which no marks count. It is for what the starter does already.</source>
        <translation>开始一项不给分的检查，但它没通过的话，所有分数都不算。用在初始作品本来就做得到的事。</translation>
    </message>
    <message>
        <source>Drops the sprite from high up, and looks at every step of its fall.</source>
        <translation>让角色从高处落下，并查看落下的每一步。</translation>
    </message>
    <message>
        <source>Drops the sprite, and measures how much its y velocity changes in each frame.</source>
        <translation>让角色落下，并测量它的 y 速度每帧改变多少。</translation>
    </message>
    <message>
        <source>Drops the sprite several times, with the ground at other heights. It must stop there each time.</source>
        <translation>让角色落下好几次，每次地面的高度都不同。它每次都必须停在那里。</translation>
    </message>
    <message>
        <source>Presses the key, with the ground at two heights. &quot;Only from&quot; also presses it in the air.</source>
        <translation>在两种地面高度下按下按键。“只能从”还会在空中按键。</translation>
    </message>
    <message>
        <source>Drops the sprite, and measures how high it bounces.</source>
        <translation>让角色落下，并测量它弹得多高。</translation>
    </message>
    <message>
        <source>Follows the first sprite round the second. A nudge tells gravity from a circle that is only drawn.</source>
        <translation>跟着第一个角色绕第二个角色转。轻推一下，就能分辨是重力还是画出来的圆。</translation>
    </message>
    <message>
        <source>Follows every clone of the sprite for some seconds.</source>
        <translation>跟着这个角色的每个克隆体看几秒钟。</translation>
    </message>
    <message>
        <source>Runs the project by itself and with each arrow key held. The middle of the sprite must never pass an edge.</source>
        <translation>先让作品自己运行，再分别按住每个方向键。角色的中心不能超出边缘。</translation>
    </message>
    <message>
        <source>Waits out a pause at the start, and undoes a late &quot;go to&quot;. It fails the check if the sprite never moves.</source>
        <translation>等过开头的停顿，并撤销较晚的“移到”。如果角色一直不动，检查就不通过。</translation>
    </message>
    <message>
        <source>A hint that is passed over if the learner already has blocks like those in its mouth. An empty slot there stands for anything.</source>
        <translation>如果学习者已经有像它里面那样的积木，就跳过这个提示。里面的空格代表任何内容。</translation>
    </message>
    <message>
        <source>Sets one of the learner&apos;s variables, as its slider would.</source>
        <translation>设定学习者的一个变量，就像移动它的滑杆一样。</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>green flag</source>
        <translation>绿旗</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>Casting</name>
    <message>
        <source>Is &quot;%1&quot; or &quot;%2&quot; meant to be %3? These marks are for &quot;%1&quot;. The other gets %4.</source>
        <translation>“%1”和“%2”哪一个是 %3？这些分数是“%1”的。另一个会得 %4 分。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does what %2 should. These marks are for %2.</source>
        <translation>“%1”做到了 %2 该做的事。这些分数是 %2 的。</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>%1 never gets to this block, because the block above it starts a &quot;forever&quot; and waits for it to end. Should they be two scripts?</source>
        <translation>%1 永远到不了这个积木，因为上面的积木启动了“重复执行”，还要等它结束。是不是该分成两段脚本？</translation>
    </message>
    <message>
        <source>%1 waits here until it touches %2, but nothing moves it while it waits. Should a block from below be inside the loop?</source>
        <translation>%1 在这里等着碰到 %2，但等待时没有任何东西移动它。下面是不是有个积木该放进循环里？</translation>
    </message>
    <message>
        <source>%1 never gets past this block, because nothing can make its question come true. What should end it?</source>
        <translation>%1 永远过不了这个积木，因为没有任何东西能让它的条件成立。该由什么来结束它？</translation>
    </message>
    <message>
        <source>This block turns &quot;%2&quot; of %1 round, from %3 to %4, and in the same bounce another one turns it back. Are both needed?</source>
        <translation>这个积木让 %1 的“%2”反向，从 %3 变成 %4，但同一次弹跳中另一个积木又把它转回去。两个都需要吗？</translation>
    </message>
    <message>
        <source>At a bounce, &quot;%2&quot; of %1 goes from %3 to %4, so it leaves faster than it came. Can a real ball do that?</source>
        <translation>弹起时，%1 的“%2”从 %3 变成 %4，离开时比来的时候还快。真的球做得到吗？</translation>
    </message>
    <message>
        <source>When %1 hits, &quot;%2&quot; goes from %3 to %4, so it only slows down and never turns round. Which sign should it have afterwards?</source>
        <translation>%1 撞上时，“%2”从 %3 变成 %4，只是变慢，却没有反向。之后它应该是正的还是负的？</translation>
    </message>
    <message>
        <source>%1 bounces once, but the next time it stops dead, although &quot;%2&quot; is %3. What is different the second time?</source>
        <translation>%1 弹了一次，下一次却突然停住，虽然“%2”是 %3。第二次有什么不同？</translation>
    </message>
    <message>
        <source>%1 always leaves the ground with &quot;%2&quot; at %4, however fast it came, so it bounces for ever. What should a bounce depend on?</source>
        <translation>不论来得多快，%1 离开地面时“%2”总是 %4，所以会永远弹下去。弹跳应该由什么决定？</translation>
    </message>
    <message>
        <source>%1 looks only once whether something is pressed, and never again. What would make it keep on looking?</source>
        <translation>%1 只看了一次有没有按下，之后就不看了。要怎样才能让它一直看？</translation>
    </message>
    <message>
        <source>%1 looks only once whether it is touching something, at the very start. What would make it keep on looking?</source>
        <translation>%1 只在最开始看了一次有没有碰到东西。要怎样才能让它一直看？</translation>
    </message>
    <message>
        <source>%1 asks whether it is touching the colour %2, but no other sprite or backdrop has exactly that colour. Can you pick it from the stage with the dropper?</source>
        <translation>%1 在问有没有碰到颜色 %2，但其他角色和背景都没有刚好是这个颜色的地方。可以用滴管从舞台上取色吗？</translation>
    </message>
    <message>
        <source>%1 waits for the timer to be exactly %2, but the timer jumps on by a thirtieth of a second at a time. Which question would still be true a moment later?</source>
        <translation>%1 在等计时器刚好等于 %2，但计时器每次会跳三十分之一秒。哪一种条件在过一会儿之后仍然成立？</translation>
    </message>
    <message>
        <source>%1 waits for &quot;%2&quot; to be exactly %3, but it steps from %4 straight to %5. Which question would be true on the far side too?</source>
        <translation>%1 在等“%2”刚好等于 %3，但它从 %4 直接跳到了 %5。哪一种条件在跨过去之后也会成立？</translation>
    </message>
    <message>
        <source>The key makes &quot;%2&quot; %3, but this block of %1 sets it to 0 again before anything has moved. Which of the two should come last?</source>
        <translation>按键让“%2”变成 %3，但还没移动，%1 的这个积木就又把它设为 0。这两个哪一个该放在后面？</translation>
    </message>
    <message>
        <source>While the key is held, %1 jumps again and again in mid-air, so it can fly. What has to be true before a real jump?</source>
        <translation>按着键时，%1 在空中一次又一次地跳，所以能飞。真正起跳之前，必须先满足什么条件？</translation>
    </message>
    <message>
        <source>A script that nothing starts</source>
        <translation>没有东西启动的脚本</translation>
    </message>
    <message>
        <source>A variable&apos;s name typed as a word</source>
        <translation>把变量名称当成文字输入</translation>
    </message>
    <message>
        <source>&quot;Touching&quot; left on the mouse pointer</source>
        <translation>“碰到”还停在鼠标指针</translation>
    </message>
    <message>
        <source>A colour that is nowhere on the stage</source>
        <translation>舞台上没有的颜色</translation>
    </message>
    <message>
        <source>A message that nobody receives or sends</source>
        <translation>没人接收或没人送出的消息</translation>
    </message>
    <message>
        <source>A key or touch that is tested only once</source>
        <translation>按键或碰撞只检测一次</translation>
    </message>
    <message>
        <source>Blocks after a loop that never ends</source>
        <translation>永不结束的循环后面的积木</translation>
    </message>
    <message>
        <source>Infinity or NaN</source>
        <translation>Infinity 或 NaN</translation>
    </message>
    <message>
        <source>Clones that share one velocity</source>
        <translation>克隆体共用同一个速度</translation>
    </message>
    <message>
        <source>A velocity that moves nothing</source>
        <translation>没有带动任何东西的速度</translation>
    </message>
    <message>
        <source>A velocity that is set anew in every round</source>
        <translation>每一轮都被重设的速度</translation>
    </message>
    <message>
        <source>Gravity with the wrong sign</source>
        <translation>正负号相反的重力</translation>
    </message>
    <message>
        <source>A number that &quot;=&quot; waits for is stepped over</source>
        <translation>“=”等待的数被跨过去了</translation>
    </message>
    <message>
        <source>A sprite that passes through what it tests for</source>
        <translation>角色穿过了它要检测的东西</translation>
    </message>
    <message>
        <source>A sprite that is stuck in the ground</source>
        <translation>角色卡在地面里</translation>
    </message>
    <message>
        <source>A bounce that no ball would make</source>
        <translation>真的球不会有的弹跳</translation>
    </message>
    <message>
        <source>A fall that does not end on the ground</source>
        <translation>没有停在地面上的落下</translation>
    </message>
    <message>
        <source>A velocity that grows while the sprite stands</source>
        <translation>角色站着不动，速度却一直增加</translation>
    </message>
    <message>
        <source>A velocity that the green flag does not reset</source>
        <translation>绿旗没有重设的速度</translation>
    </message>
    <message>
        <source>A jump that is undone before it begins</source>
        <translation>还没开始就被抵消的跳跃</translation>
    </message>
    <message>
        <source>A jump that works in the air too</source>
        <translation>在空中也能跳</translation>
    </message>
    <message>
        <source>A move between working out a pull and using it</source>
        <translation>算出拉力之后、使用之前就先移动</translation>
    </message>
    <message>
        <source>Motion without a loop</source>
        <translation>没有循环的运动</translation>
    </message>
    <message>
        <source>Motion that gravity would not make</source>
        <translation>重力不会造成的运动</translation>
    </message>
    <message>
        <source>%1 waits for the message &quot;%2&quot;, but no script sends it. Which script should?</source>
        <translation>%1 在等消息“%2”，但没有任何脚本送出它。该由哪段脚本送出？</translation>
    </message>
    <message>
        <source>%1 sends the message &quot;%2&quot;, but no script receives it. Which sprite should be listening?</source>
        <translation>%1 送出了消息“%2”，但没有任何脚本接收它。哪个角色该接收？</translation>
    </message>
    <message>
        <source>%1 falls right through %2, and only the edge of the stage stops it. How could it find out that it has landed?</source>
        <translation>%1 直接穿过了 %2，只有舞台边缘挡住它。它要怎么知道自己着地了？</translation>
    </message>
    <message>
        <source>%1 keeps moving towards the middle of %2, and ends up inside it. When should it stop falling?</source>
        <translation>%1 一直朝 %2 的中心移动，最后跑进了里面。它该在什么时候停止落下？</translation>
    </message>
    <message>
        <source>%1 goes back up by %3 here, and is left hanging in the air above %2. How far does it need to go back?</source>
        <translation>%1 在这里往上退了 %3，结果悬在 %2 上方的空中。它需要退回多远？</translation>
    </message>
    <message>
        <source>%1 falls only until it first touches %2. After that it can walk off into the air, and nothing pulls it back. Does gravity ever stop?</source>
        <translation>%1 只落到第一次碰到 %2 为止。之后它可以走到空中，也没有东西把它拉回来。重力会停止吗？</translation>
    </message>
    <message>
        <source>%1 works out the pull, then moves, and only then changes &quot;%2&quot;. So every step uses an old velocity, and lands a little too far out. Which order would be better?</source>
        <translation>%1 先算出拉力，接着移动，最后才改变“%2”。所以每一步用的都是旧的速度，落点会偏外一点。哪一种顺序比较好？</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; is typed as a word, so it is only letters and not the variable&apos;s number. Where is the round block called &quot;%2&quot;?</source>
        <translation>在 %1 里，“%2”是当成文字输入的，所以只是几个字，不是变量的数值。叫做“%2”的圆形积木在哪里？</translation>
    </message>
    <message>
        <source>This run begins with &quot;%2&quot; at %3 and ends with it at %4, and the next green flag will begin there. What should %1 do with it at the start?</source>
        <translation>这次运行开始时“%2”是 %3，结束时是 %4，下一次点绿旗就会从那里开始。%1 一开始该怎么处理它？</translation>
    </message>
    <message>
        <source>There are no scripts yet, so nothing happens. Which block could start one?</source>
        <translation>还没有任何脚本，所以什么都不会发生。哪个积木可以当开头？</translation>
    </message>
    <message>
        <source>%1 has a block of its own called &quot;%2&quot;, but no script uses it. Where should it run?</source>
        <translation>%1 有一个叫做“%2”的自制积木，但没有任何脚本用到它。它该在哪里运行？</translation>
    </message>
    <message>
        <source>These blocks of %1 never run, because there is no hat block on top of them. What should start them?</source>
        <translation>%1 的这些积木永远不会运行，因为最上面没有帽子形的积木。该由什么来启动它们？</translation>
    </message>
    <message>
        <source>%1 moves by &quot;%2&quot; only once, in the first frame. What would make it go on moving?</source>
        <translation>%1 只在第一帧依“%2”移动了一次。要怎样才能让它继续移动？</translation>
    </message>
    <message>
        <source>All the blocks of %1 are done in the first frame, so nobody sees it move. What would make it take step after step?</source>
        <translation>%1 的积木在第一帧就全部做完了，所以没人看到它移动。要怎样才能让它一步接一步地走？</translation>
    </message>
    <message>
        <source>In frame %2, &quot;%3&quot; of %1 has grown so large that it becomes %4. What keeps making it bigger?</source>
        <translation>在第 %2 帧，%1 的“%3”大到变成了 %4。是什么让它一直变大？</translation>
    </message>
    <message>
        <source>In frame %2, this block of %1 gives %3, which is no number that can be used. What number goes into it there?</source>
        <translation>在第 %2 帧，%1 的这个积木得到 %3，这不是能用的数。那时放进去的是什么数？</translation>
    </message>
    <message>
        <source>In frame %2, this block of %1 divides by 0 and gives %3. Why is its second number 0 there?</source>
        <translation>在第 %2 帧，%1 的这个积木除以 0，得到 %3。为什么那时它的第二个数是 0？</translation>
    </message>
    <message>
        <source>In frame %4, %1 goes %3 steps at once and jumps right over %2, so it is never seen touching it. How could it look more often on the way?</source>
        <translation>在第 %4 帧，%1 一次走了 %3 步，直接跳过 %2，所以从来没被检测到碰到它。要怎样才能在途中多看几次？</translation>
    </message>
    <message>
        <source>%1 goes %3 steps at once, so it touches %2 only by luck: from a slightly different height it would jump right over it. How could it look more often on the way?</source>
        <translation>%1 一次走 %3 步，碰到 %2 只是运气好：高度稍微不同，就会直接跳过去。要怎样才能在途中多看几次？</translation>
    </message>
    <message>
        <source>All the clones of %1 change the same &quot;%2&quot;, because it is a variable for all sprites. How could each clone have one of its own?</source>
        <translation>%1 的所有克隆体都在改变同一个“%2”，因为它是适用于所有角色的变量。要怎样让每个克隆体都有自己的一个？</translation>
    </message>
    <message>
        <source>%2 stands still, but &quot;%3&quot; keeps growing, from %4 to %5 in less than a second. What should a velocity be while something stands?</source>
        <translation>%2 站着不动，“%3”却一直增加，不到一秒就从 %4 变成 %5。静止的东西，速度应该是多少？</translation>
    </message>
    <message>
        <source>%1 is still inside %2 in the frame after its bounce, so &quot;%3&quot; is turned round again and again. How could it get out first?</source>
        <translation>弹起后的下一帧，%1 还在 %2 里面，所以“%3”一再被反向。要怎样让它先出来？</translation>
    </message>
    <message>
        <source>%1 sinks slowly into %2. This block stops it, but in every frame gravity moves it down a little again. What could push it back out?</source>
        <translation>%1 慢慢陷进 %2。这个积木让它停下，但每一帧重力又把它往下移一点。什么可以把它推回来？</translation>
    </message>
    <message>
        <source>%1 should climb out here, but it repeats until it touches %2, and it is touching already. When should the climbing stop?</source>
        <translation>%1 应该在这里爬出来，但它重复到碰到 %2 为止，而它已经碰到了。该在什么时候停止往上爬？</translation>
    </message>
    <message>
        <source>%1 glides down to a fixed height at one speed, whether %2 is there or not. What does a real fall do, and what ends it?</source>
        <translation>不管 %2 在不在那里，%1 都以固定的速率滑行到固定的高度。真正的落下是怎样的？又是什么让它结束？</translation>
    </message>
    <message>
        <source>%1 falls at %2 steps a frame, and then all at once at %3. Does a real fall have two speeds?</source>
        <translation>%1 每帧落下 %2 步，然后突然变成 %3 步。真正的落下会有两种速率吗？</translation>
    </message>
    <message>
        <source>The whole fall of %1 happens in one frame, so nobody sees it. Which part should run without screen refresh, and which should not?</source>
        <translation>%1 的整个落下过程都发生在一帧之内，所以没人看得到。哪一部分该“运行时不刷新屏幕”，哪一部分不该？</translation>
    </message>
    <message>
        <source>The jump of %1 ends with a snap of %2 steps, where no other step is longer than %3. Do its steps up and its steps down add up to the same?</source>
        <translation>%1 的跳跃最后突然跳了 %2 步，而其他每一步都不超过 %3。往上的步数和往下的步数加起来一样吗？</translation>
    </message>
    <message>
        <source>%1 asks whether it is touching the mouse-pointer, and nothing else can stop its fall. What should it land on? Look at the little menu in this block.</source>
        <translation>%1 在问有没有碰到鼠标指针，而且没有别的东西能让它停止落下。它该落在什么上面？看看这个积木里的小菜单。</translation>
    </message>
    <message>
        <source>%1 sets &quot;%2&quot; back to %3 in every round of the loop, so it can never build up. When should that happen?</source>
        <translation>%1 在循环的每一轮都把“%2”设回 %3，所以它永远累积不起来。这件事该在什么时候做？</translation>
    </message>
    <message>
        <source>%1 keeps changing &quot;%2&quot;, but no block moves by it. Which block should use it?</source>
        <translation>%1 一直在改变“%2”，但没有积木依它来移动。哪个积木该用到它？</translation>
    </message>
    <message>
        <source>%1 uses &quot;%2&quot; as a place to be. Is a velocity a place, or how far to move in each frame?</source>
        <translation>%1 把“%2”当成位置来用。速度是位置，还是每一帧要移动多远？</translation>
    </message>
    <message>
        <source>%1 goes up and sticks at the top of the stage. In Scratch a bigger y is higher, so which sign makes things fall?</source>
        <translation>%1 往上跑，卡在舞台顶端。在 Scratch 里 y 越大位置越高，那么正号和负号，哪一个会让东西落下？</translation>
    </message>
    <message>
        <source>This block of %1 makes &quot;%2&quot; bigger, not smaller: it goes from %3 to %4. Should it change the variable, or set it?</source>
        <translation>%1 的这个积木让“%2”变大，而不是变小：从 %3 变成 %4。它应该用“改变”还是“设为”？</translation>
    </message>
    <message>
        <source>A velocity that is added to itself</source>
        <translation>速度被加到自己身上</translation>
    </message>
    <message>
        <source>A sprite or picture that is not there</source>
        <translation>不存在的角色或图片</translation>
    </message>
    <message>
        <source>%1 looks for the sprite &quot;%2&quot;, but this project has none of that name. Which sprite should it be?</source>
        <translation>%1 要找角色“%2”，但这个作品里没有这个名称的角色。应该是哪一个角色？</translation>
    </message>
    <message>
        <source>%1 asks for the picture &quot;%2&quot;, but there is none of that name. Which one should it be?</source>
        <translation>%1 要换成图片“%2”，但没有这个名称的图片。应该是哪一张？</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>[OPTIONS]</source>
        <translation>[OPTIONS]</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>打开编辑器。</translation>
    </message>
    <message>
        <source>Explains one command.</source>
        <translation>说明一条命令的用法。</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Windfall: snap Scratch blocks together and study gravity.</source>
        <translation>Windfall：拼 Scratch 积木，研究重力。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>--%1 is given twice.</source>
        <translation>--%1 出现了两次。</translation>
    </message>
    <message>
        <source>--%1 needs a value after it.</source>
        <translation>--%1 后面需要一个值。</translation>
    </message>
    <message>
        <source>Something is missing. Usage: %1.</source>
        <translation>缺少参数。用法：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one word too many.</source>
        <translation>“%1”是多余的。</translation>
    </message>
    <message>
        <source>%1 See &quot;windfall %2 --help&quot;.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1请参阅“windfall %2 --help”。</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;. See &quot;windfall --help&quot;.</source>
        <translation>没有“%1”这个选项。请参阅“windfall --help”。</translation>
    </message>
    <message>
        <source>The editor opens one project and takes no options. See &quot;windfall --help&quot;.</source>
        <translation>编辑器一次只打开一个作品，也不接受选项。请参阅“windfall --help”。</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>找不到名为“%1”的文件。</translation>
    </message>
    <message>
        <source>There is no command, file or example called &quot;%1&quot;. See &quot;windfall --help&quot;.</source>
        <translation>找不到名为“%1”的命令、文件或示例。请参阅“windfall --help”。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; must end in .sb3 or .txt.</source>
        <translation>名称“%1”必须以 .sb3 或 .txt 结尾。</translation>
    </message>
    <message>
        <source>Saves a project as .sb3 or as script text.</source>
        <translation>将作品保存为 .sb3 或脚本文本。</translation>
    </message>
    <message>
        <source>Lists the bundled examples.</source>
        <translation>列出内置的示例。</translation>
    </message>
    <message>
        <source>The name at the start of each line can stand for a project file.</source>
        <translation>每行开头的名称都可以当作作品文件来用。</translation>
    </message>
    <message>
        <source>After the exercise, name a file that ends in .exercise.</source>
        <translation>请在练习后面写上以 .exercise 结尾的文件名。</translation>
    </message>
    <message>
        <source>Lists the bundled exercises.</source>
        <translation>列出内置的练习。</translation>
    </message>
    <message>
        <source>With NAME and FILE, saves the teacher&apos;s copy of one, to change in the editor.</source>
        <translation>加上 NAME 和 FILE，会保存该练习的教师版，可以在编辑器里修改。</translation>
    </message>
    <message>
        <source>Only one report can go to standard output.</source>
        <translation>只能有一份报告写到标准输出。</translation>
    </message>
    <message>
        <source>The exercise &quot;%1&quot; has no checks.</source>
        <translation>练习“%1”没有任何检查。</translation>
    </message>
    <message>
        <source>There is nothing to mark in &quot;%1&quot;.</source>
        <translation>“%1”里没有可以批改的作业。</translation>
    </message>
    <message>
        <source>Marks submissions.</source>
        <translation>批改作业。</translation>
    </message>
    <message>
        <source>EXERCISE is an .exercise file or the name of a bundled one.
A zip of submissions counts as a folder.</source>
        <translation>EXERCISE 是 .exercise 文件，或者内置练习的名称。
作业的 zip 压缩包会当作文件夹处理。</translation>
    </message>
    <message>
        <source>Writes a report with a picture of each stage.</source>
        <translation>输出报告，附上每份作业的舞台画面。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is named twice and would be overwritten. Pick another name.</source>
        <translation>“%1”出现了两次，会被覆盖。请换一个名称。</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 需要 %2 到 %3 的整数，不能是“%4”。</translation>
    </message>
    <message>
        <source>--csv and --watch need each other, as in --csv fall.csv --watch Player.y.</source>
        <translation>--csv 和 --watch 必须一起使用，例如 --csv fall.csv --watch Player.y。</translation>
    </message>
    <message>
        <source>--scale needs --csv and --watch.</source>
        <translation>--scale 必须与 --csv 和 --watch 一起使用。</translation>
    </message>
    <message>
        <source>--scale needs the pixels in a metre, from %1 to %2, not &quot;%3&quot;.</source>
        <translation>--scale 需要一米的像素数，范围是 %1 到 %2，不能是“%3”。</translation>
    </message>
    <message>
        <source>Runs a project without a window.</source>
        <translation>不打开窗口，直接运行作品。</translation>
    </message>
    <message>
        <source>The same project, seed and input always give the same result.
&quot;-&quot; as an output file is standard output.</source>
        <translation>作品、随机种子和输入都相同时，结果一定相同。
输出文件写成“-”表示标准输出。</translation>
    </message>
    <message>
        <source>Seed of the random numbers. Default: 1.</source>
        <translation>随机数种子。默认：1。</translation>
    </message>
    <message>
        <source>Keys, mouse and answers, as JSON.</source>
        <translation>按键、鼠标和回答，格式为 JSON。</translation>
    </message>
    <message>
        <source>Write the state after every frame, as JSON Lines.</source>
        <translation>输出每一帧之后的状态，格式为 JSON Lines。</translation>
    </message>
    <message>
        <source>Write the state after the last frame.</source>
        <translation>输出最后一帧之后的状态。</translation>
    </message>
    <message>
        <source>Write the stage after the last frame, as a PNG.</source>
        <translation>将最后一帧的舞台输出为 PNG。</translation>
    </message>
    <message>
        <source>Write what is watched after every frame, for a spreadsheet.</source>
        <translation>输出每一帧的观测值，供电子表格使用。</translation>
    </message>
    <message>
        <source>A variable, or x, y, &quot;y velocity&quot;, speed, ... May be repeated.</source>
        <translation>一个变量，或者 x、y、&quot;y velocity&quot;、speed 等。可以多次指定。</translation>
    </message>
    <message>
        <source>Measure in metres and seconds, with this many pixels in a metre.</source>
        <translation>用米和秒来测量，并指定一米有多少像素。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not read whole, so it is not replaced. Pick another name for the new file.</source>
        <translation>“%1”没有完整读入，所以不会被替换。请给新文件取另一个名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds work that would be lost. Pick another name, or delete it first.</source>
        <translation>“%1”里的成果会丢失。请改用别的名称，或先把它删除。</translation>
    </message>
    <message>
        <source>Standard output did not take the result. Is the disk full?</source>
        <translation>结果无法写到标准输出。磁盘满了吗？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds other work and would be overwritten. Is the name of the file to write missing?</source>
        <translation>“%1”里有别的成果，会被覆盖。是不是漏了要写入的文件名？</translation>
    </message>
    <message>
        <source>The run was cut off after %1 frames. Give --frames for another length.</source>
        <translation>运行到 %1 帧就被中止了。要改长度，请加上 --frames。</translation>
    </message>
    <message>
        <source>Run exactly N frames. Default: until scripts and input end, at most 9000.</source>
        <translation>正好运行 N 帧。默认：直到脚本和输入都结束，最多 9000 帧。</translation>
    </message>
    <message>
        <source>For spreadsheets that write 9,81: semicolons between the cells.</source>
        <translation>给把小数写成 9,81 的电子表格用：单元格之间用分号。</translation>
    </message>
    <message>
        <source>--decimal-comma needs --csv.</source>
        <translation>--decimal-comma 需要搭配 --csv。</translation>
    </message>
    <message>
        <source>--roster needs --gradebook.</source>
        <translation>--roster 需要搭配 --gradebook。</translation>
    </message>
    <message>
        <source>Some names are not UTF-8, so their letters may be wrong. Give their encoding with --names-in, such as Big5, GBK or windows-1252.</source>
        <translation>有些名称不是 UTF-8，文字可能不正确。请用 --names-in 指定编码，例如 Big5、GBK 或 windows-1252。</translation>
    </message>
    <message>
        <source>Writes a row for each learner, for a spreadsheet.</source>
        <translation>每位学生写一行，供电子表格使用。</translation>
    </message>
    <message>
        <source>The class&apos;s names, as CSV. It shows who is missing.</source>
        <translation>全班的名字，CSV 格式。用来看出谁没交。</translation>
    </message>
    <message>
        <source>The encoding of names that are not UTF-8, such as Big5.</source>
        <translation>不是 UTF-8 的名称所用的编码，例如 Big5。</translation>
    </message>
    <message>
        <source>Writes a row for each file, for a spreadsheet.</source>
        <translation>每个文件写一行，供电子表格使用。</translation>
    </message>
    <message>
        <source>Say which column to fit, as in --of y.</source>
        <translation>请指定要拟合的列，例如 --of y。</translation>
    </message>
    <message>
        <source>Say what to fit: --model line or --model parabola.</source>
        <translation>请指定要拟合什么：--model line 或 --model parabola。</translation>
    </message>
    <message>
        <source>--%1 needs a number, not &quot;%2&quot;.</source>
        <translation>--%1 需要一个数字，不能是“%2”。</translation>
    </message>
    <message>
        <source>--from must not be larger than --to.</source>
        <translation>--from 不能大于 --to。</translation>
    </message>
    <message>
        <source>%1 Choose one with --against.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1请用 --against 选一列。</translation>
    </message>
    <message>
        <source>The model needs %1 rows with different numbers under &quot;%2&quot;, none of them huge. Rows in range: %3.</source>
        <translation>这个模型需要 %1 行，“%2”的数字要各不相同，而且不能太大。范围内的行数：%3。</translation>
    </message>
    <message>
        <source>Nothing can be fitted to &quot;%1&quot;. %2</source>
        <extracomment>%2 is a whole sentence that calls the file &quot;it&quot;.</extracomment>
        <translation>无法拟合“%1”。%2</translation>
    </message>
    <message>
        <source>Fits a line or a parabola to measurements.</source>
        <translation>用直线或抛物线拟合测量数据。</translation>
    </message>
    <message>
        <source>FILE is a table from Tracker, phyphox, Vernier, PASCO, a spreadsheet or &quot;windfall run&quot;.
It prints JSON with the points used and the coefficients, lowest power first.</source>
        <translation>FILE 是来自 Tracker、phyphox、Vernier、PASCO、电子表格或“windfall run”的表格。
输出的 JSON 含有用到的点数和系数，系数从最低次开始。</translation>
    </message>
    <message>
        <source>The column to fit. Its unit may be left out.</source>
        <translation>要拟合的列。单位可以省略。</translation>
    </message>
    <message>
        <source>The column for x. Default: the time.</source>
        <translation>当作 x 的列。默认：时间。</translation>
    </message>
    <message>
        <source>Either &quot;line&quot; or &quot;parabola&quot;.</source>
        <translation>“line”（直线）或“parabola”（抛物线）。</translation>
    </message>
    <message>
        <source>Leave out rows whose x is smaller.</source>
        <translation>跳过 x 比这个小的行。</translation>
    </message>
    <message>
        <source>Leave out rows whose x is larger.</source>
        <translation>跳过 x 比这个大的行。</translation>
    </message>
    <message>
        <source>The encoding of a text file that is not UTF-8, such as Big5.</source>
        <translation>不是 UTF-8 的文本文件所用的编码，例如 Big5。</translation>
    </message>
    <message>
        <source>Says what is likely to be wrong with a project&apos;s scripts.</source>
        <translation>指出作品的脚本可能哪里有问题。</translation>
    </message>
    <message>
        <source>It prints a line for each cause, the likeliest first, and nothing for a sound project.</source>
        <translation>每个原因输出一行，最可能的在最前面；作品没问题就什么都不印。</translation>
    </message>
    <message>
        <source>Watch N frames from the green flag. Default: 300.</source>
        <translation>从绿旗开始观察 N 个帧。默认：300。</translation>
    </message>
    <message>
        <source>Print each line as a JSON object.</source>
        <translation>每一行印成一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Write the stage in every frame, as a GIF that loops.</source>
        <translation>把每一帧的舞台写成循环播放的 GIF。</translation>
    </message>
    <message>
        <source>PROJECT is an .sb3, .sb2, .sb or .txt file, or the name of an example.
Exit status: 0 done, 1 the input is at fault, 2 the command is.
</source>
        <translation>PROJECT 是 .sb3、.sb2、.sb 或 .txt 文件，或是范例的名称。
结束代码：0 完成，1 输入有问题，2 指令有问题。</translation>
    </message>
    <message>
        <source>IN is an .sb3, .sb2, .sb or .txt file, or the name of an example.
OUT ends in .sb3 or .txt. &quot;-&quot; prints the text.</source>
        <translation>IN 是 .sb3、.sb2、.sb 或 .txt 文件，或是范例的名称。
OUT 的结尾是 .sb3 或 .txt。用“-”会直接显示文本。</translation>
    </message>
</context>
<context>
    <name>DataDialog</name>
    <message>
        <source>Real Data</source>
        <translation>真实数据</translation>
    </message>
    <message>
        <source>Choose the columns, and click the row where the motion begins.</source>
        <translation>选好各列，再点一下运动开始的那一行。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>横向位置</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>长度单位</translation>
    </message>
    <message>
        <source>It counts downwards</source>
        <translation>向下为正</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Start where the sprite starts</source>
        <translation>和角色从同一处开始</translation>
    </message>
    <message>
        <source>Shift the time by</source>
        <translation>时间移动</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>and the zero by</source>
        <translation>零点移动</translation>
    </message>
    <message>
        <source>Show on the Plot</source>
        <translation>显示在图表上</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量数据</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Choose two different columns that have numbers in the same rows.</source>
        <translation>请选两个不同的列，而且它们要在同样的行里有数字。</translation>
    </message>
</context>
<context>
    <name>DataImport</name>
    <message>
        <source>&quot;%1&quot; cannot be used as real data</source>
        <translation>“%1”不能当作真实数据</translation>
    </message>
    <message>
        <source>There is no sprite to compare it with</source>
        <translation>没有可以比较的角色</translation>
    </message>
    <message>
        <source>Add a sprite, and open the data again.</source>
        <translation>请先添加一个角色，再重新打开数据。</translation>
    </message>
    <message>
        <source>Open Real Data</source>
        <translation>打开真实数据</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>There is no table to paste</source>
        <translation>没有可以粘贴的表格</translation>
    </message>
    <message>
        <source>First select the columns in your spreadsheet or in Tracker, and copy them.</source>
        <translation>请先在电子表格或 Tracker 里选中那些列，再复制。</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>粘贴的数据</translation>
    </message>
</context>
<context>
    <name>DataTable</name>
    <message>
        <source>%1 The columns are %2.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1现有的列是 %2。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>More than one column is called &quot;%1&quot;.</source>
        <translation>不止一列叫做“%1”。</translation>
    </message>
    <message>
        <source>No column is called &quot;%1&quot;.</source>
        <translation>没有叫做“%1”的列。</translation>
    </message>
    <message>
        <source>No column is called &quot;time&quot; or &quot;t&quot;.</source>
        <translation>没有叫做“时间”、“time”或“t”的列。</translation>
    </message>
    <message>
        <source>More than one column could be the time.</source>
        <translation>不止一列可能是时间。</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. That comma could mark thousands or a fraction. Save the numbers without thousands marks, and with decimal points.</source>
        <translation>第 %1 行的“%3”是“%2”。这个逗号可能是千位分隔符，也可能是小数点。请去掉千位分隔符，并用句点当小数点再保存。</translation>
    </message>
    <message>
        <source>There are no numbers under &quot;%1&quot;.</source>
        <translation>“%1”下面没有数字。</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. Write plain numbers there, like -1.5, all in one unit.</source>
        <translation>第 %1 行的“%3”是“%2”。请写成像 -1.5 这样的普通数字，并使用同一种单位。</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. Rows without a number there are left out.</source>
        <translation>第 %1 行的“%3”是“%2”。这一列没有数字的行会被跳过。</translation>
    </message>
    <message>
        <source>It has more than %1 columns. Save only those that you need.</source>
        <translation>它超过 %1 列。请只保存需要的列。</translation>
    </message>
    <message>
        <source>It has more than %1 cells. Save only the columns that you need.</source>
        <translation>它超过 %1 个单元格。请只保存需要的列。</translation>
    </message>
    <message>
        <source>Its rows have more cells than it has headings. If its numbers have decimal commas, save it with semicolons or tabs between the cells.</source>
        <translation>每一行的单元格比标题还多。如果数字用逗号当小数点，请改用分号或制表符分隔单元格再保存。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>It has only one column. Between the cells there must be commas, semicolons or tabs.</source>
        <translation>它只有一列。单元格之间必须是逗号、分号或制表符。</translation>
    </message>
    <message>
        <source>It has no rows of numbers.</source>
        <translation>它没有任何一行数字。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Throw this away?</source>
        <translation>要丢掉这些内容吗？</translation>
    </message>
    <message>
        <source>What you have made here is not kept yet.</source>
        <translation>你在这里做的东西还没有保留下来。</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>丢掉</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>“%1”太大，无法打开。上限是 %2 MB。</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>找不到名为“%1”的文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a file.</source>
        <translation>“%1”是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>You are not allowed to read &quot;%1&quot;.</source>
        <translation>你没有读取“%1”的权限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read. Check that its disk is plugged in.</source>
        <translation>无法读取“%1”。请检查磁盘是否插好。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked. If another program has it open, close it there. If not, you may not be allowed to read it.</source>
        <translation>“%1”被锁住了。如果另一个程序正打开着它，请在那里关闭。如果没有，可能是你没有读取它的权限。</translation>
    </message>
</context>
<context>
    <name>EnergyDialog</name>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Kinetic energy comes from mass and speed. Potential energy comes from mass, gravity and height.</source>
        <translation>动能由质量和速率决定。势能由质量、重力和高度决定。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>千克</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>Measure it from the motion</source>
        <translation>从运动测量</translation>
    </message>
    <message>
        <source>The ground is at y</source>
        <translation>地面的 y</translation>
    </message>
    <message>
        <source>Use These</source>
        <translation>使用这些值</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>There is no example called &quot;%1&quot;.</source>
        <translation>找不到名为“%1”的示例。</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
</context>
<context>
    <name>ExerciseFile</name>
    <message>
        <source>&quot;%1&quot; is not a Windfall exercise, or it is damaged. Ask for a new copy.</source>
        <translation>“%1”不是 Windfall 的练习，或者已经损坏。请重新要一份。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was made by a newer Windfall. Update Windfall to open it.</source>
        <translation>“%1”是用更新版本的 Windfall 制作的。请升级 Windfall 后再打开。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has lost its part &quot;%2&quot;. Ask for a new copy.</source>
        <translation>“%1”缺少“%2”这一部分。请重新要一份。</translation>
    </message>
    <message>
        <source>There is no exercise called &quot;%1&quot;. &quot;windfall exercises&quot; lists the bundled ones.</source>
        <translation>找不到名为“%1”的练习。“windfall exercises”会列出内置的练习。</translation>
    </message>
</context>
<context>
    <name>ExerciseStep</name>
    <message>
        <source>Read</source>
        <translation>阅读</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>动手做</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试试看</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>%1 at the end</source>
        <extracomment>%1 is something like &quot;Ball: y&quot;.</extracomment>
        <translation>%1 最后的值</translation>
    </message>
    <message>
        <source>%1 at its highest</source>
        <translation>%1 的最大值</translation>
    </message>
    <message>
        <source>%1 at its lowest</source>
        <translation>%1 的最小值</translation>
    </message>
    <message>
        <source>time until %1 stops or bounces</source>
        <translation>%1 停下或反弹前的时间</translation>
    </message>
</context>
<context>
    <name>ExperimentDialog</name>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Copies of your project run from the green flag, each with another value of one variable. No keys are pressed.</source>
        <translation>作品的副本会从绿旗开始运行，每一次把一个变量换成不同的值。过程中不会按任何键。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>改变</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation>每次增加</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>When to measure</source>
        <translation>何时测量</translation>
    </message>
    <message>
        <source>Each run lasts</source>
        <translation>每次运行</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>最后的值</translation>
    </message>
    <message>
        <source>at its highest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>at its lowest</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>time until it stops or bounces</source>
        <translation>停下或反弹前的时间</translation>
    </message>
    <message>
        <source>Sketch First</source>
        <translation>先画预测</translation>
    </message>
    <message>
        <source>Draw the result that you expect, and run it afterwards</source>
        <translation>先画出你预测的结果，之后再运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>That would take more than %1 runs. Make the steps larger.</source>
        <translation>这样要运行超过 %1 次。请把每次增加的量调大。</translation>
    </message>
    <message>
        <source>There is nothing to change</source>
        <translation>没有可以改变的东西</translation>
    </message>
    <message>
        <source>An experiment tries many values of a variable. Make one, such as &quot;height&quot;, and use it in a script.</source>
        <translation>实验会试一个变量的许多值。请建立一个变量，例如“高度”，并在脚本里使用它。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>The file could not be opened</source>
        <translation>无法打开文件</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>要替换这个文件吗？</translation>
    </message>
    <message>
        <source>There is already a file called &quot;%1&quot;.</source>
        <translation>已经有名为“%1”的文件了。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>The file is not saved</source>
        <translation>文件没有保存</translation>
    </message>
    <message>
        <source>Your work is still open here.</source>
        <translation>你做的内容都还在这里。</translation>
    </message>
    <message>
        <source>Save Somewhere Else…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>What shall the file be called?</source>
        <translation>文件要叫什么名字？</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>It goes to your browser&apos;s downloads.</source>
        <translation>它会保存到浏览器的下载内容里。</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>These files are more than %1 MB together. Choose fewer at a time.</source>
        <translation>这些文件加起来超过 %1 MB。请一次少选几个。</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>“%1”太大，无法打开。上限是 %2 MB。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read. If it is a folder, choose the files in it.</source>
        <translation>无法读取“%1”。如果它是文件夹，请选择里面的文件。</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>找不到名为“%1”的文件。</translation>
    </message>
</context>
<context>
    <name>FitReading</name>
    <message>
        <source>slope %1</source>
        <translation>斜率 %1</translation>
    </message>
    <message>
        <source>acceleration %1</source>
        <translation>加速度 %1</translation>
    </message>
    <message>
        <source>slope changes by %1</source>
        <translation>斜率变化 %1</translation>
    </message>
    <message>
        <source>%1 is not straight here, so it has no one slope. On average it is %2.</source>
        <translation>“%1”在这里不是直线，所以没有固定的斜率。平均斜率是 %2。</translation>
    </message>
    <message>
        <source>%1 stays level.</source>
        <translation>“%1”保持不变。</translation>
    </message>
    <message>
        <source>%1 goes up by %2 %3.</source>
        <translation>%3，“%1”增加 %2。</translation>
    </message>
    <message>
        <source>%1 goes down by %2 %3.</source>
        <translation>%3，“%1”减少 %2。</translation>
    </message>
    <message>
        <source>%1 is not straight here, and not a parabola either. Try a shorter stretch.</source>
        <translation>“%1”在这里不是直线，也不是抛物线。试试短一点的一段。</translation>
    </message>
    <message>
        <source>%1 follows a parabola, with an acceleration of %2.</source>
        <translation>“%1”是一条抛物线，加速度是 %2。</translation>
    </message>
    <message>
        <source>%1 is not straight here: its slope changes by %2 %3.</source>
        <translation>“%1”在这里不是直线：%3，斜率改变 %2。</translation>
    </message>
    <message>
        <source>%1 follows a parabola. If it is in metres, its acceleration is %2.</source>
        <translation>“%1”是一条抛物线。如果它的单位是米，加速度就是 %2。</translation>
    </message>
    <message>
        <source>So few points always fit.</source>
        <translation>点这么少，一定会吻合。</translation>
    </message>
    <message>
        <source>It fits exactly.</source>
        <translation>完全吻合。</translation>
    </message>
    <message>
        <source>It fits only to about %1, so that is an average.</source>
        <translation>只吻合到相差约 %1，所以这是平均值。</translation>
    </message>
    <message>
        <source>It fits well, to about %1.</source>
        <translation>很吻合，只差大约 %1。</translation>
    </message>
    <message>
        <source>The points scatter around it by about %1.</source>
        <translation>各点散布在它附近，相差大约 %1。</translation>
    </message>
    <message>
        <source>The fit misses by about %1.</source>
        <translation>拟合的线差了大约 %1。</translation>
    </message>
    <message>
        <source>each second</source>
        <translation>每过一秒</translation>
    </message>
    <message>
        <source>each frame</source>
        <translation>每过一帧</translation>
    </message>
    <message>
        <source>each time %1 goes up by %2</source>
        <extracomment>As in &quot;goes up by 3 each time angle goes up by 1&quot;.</extracomment>
        <translation>“%1”每增加 %2</translation>
    </message>
    <message>
        <source>That is a velocity of %1.</source>
        <translation>也就是说，速度是 %1。</translation>
    </message>
    <message>
        <source>That is an acceleration of %1.</source>
        <translation>也就是说，加速度是 %1。</translation>
    </message>
    <message>
        <source>The slope is %1.</source>
        <translation>斜率是 %1。</translation>
    </message>
    <message>
        <source>The parabola is highest at %1.</source>
        <translation>抛物线在 %1 最高。</translation>
    </message>
    <message>
        <source>The parabola is lowest at %1.</source>
        <translation>抛物线在 %1 最低。</translation>
    </message>
    <message>
        <source>held by the edge</source>
        <translation>被边缘挡住</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>不吻合</translation>
    </message>
    <message>
        <source>The stage&apos;s edge holds the sprite here, so this is not its real motion. Drag across another stretch.</source>
        <translation>角色在这里被舞台边缘挡住了，这不是它真正的运动。请拖过另一段。</translation>
    </message>
    <message>
        <source>There is no smooth line here to measure. Drag across a longer stretch.</source>
        <translation>这里没有平滑的线可以测量。请拖过更长的一段。</translation>
    </message>
    <message>
        <source>The stage&apos;s edge holds the sprite for a while, so only %1 to %2 is used.</source>
        <translation>角色有一段时间被舞台边缘挡住，所以只用了 %1 到 %2。</translation>
    </message>
    <message>
        <source>There is a jump, a bounce or a rest, so only %1 to %2 is used.</source>
        <translation>这里有跳变、反弹或静止，所以只用了 %1 到 %2。</translation>
    </message>
    <message>
        <source>%1 in &quot;%2&quot;</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>slope %1 to %2</source>
        <translation>斜率 %1 到 %2</translation>
    </message>
    <message>
        <source>%1 is not straight here: its slope goes from %2 to %3.</source>
        <translation>“%1”在这里不是直线：斜率从 %2 变成 %3。</translation>
    </message>
</context>
<context>
    <name>Gradebook</name>
    <message>
        <source>Nobody&apos;s name is on this file.</source>
        <translation>这个文件上没有任何人的名字。</translation>
    </message>
    <message>
        <source>Two learners have this name. Whose is it?</source>
        <translation>有两位学生叫这个名字。这是谁的？</translation>
    </message>
    <message>
        <source>Not on the roster. Is it %1?</source>
        <translation>不在名单上。是 %1 吗？</translation>
    </message>
    <message>
        <source>Not on the roster.</source>
        <translation>不在名单上。</translation>
    </message>
    <message>
        <source>No file with this name was handed in.</source>
        <translation>没有用这个名字交来的文件。</translation>
    </message>
    <message>
        <source>The newest file, &quot;%1&quot;, is damaged. These marks are for an earlier one.</source>
        <translation>最新的文件“%1”损坏了。这些分数是较早那一份的。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is just as new, and gets %2.</source>
        <translation>“%1”一样新，会得 %2 分。</translation>
    </message>
    <message>
        <source>No project was handed in.</source>
        <translation>没有交作品。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a project.</source>
        <translation>“%1”不是作品。</translation>
    </message>
    <message>
        <source>The letters of this name may be wrong.</source>
        <translation>这个名字的文字可能不正确。</translation>
    </message>
    <message>
        <source>It was saved by someone called &quot;%1&quot;.</source>
        <translation>保存它的人叫“%1”。</translation>
    </message>
    <message>
        <source>This is a draft, which was not handed in. It would get %1.</source>
        <translation>这是草稿，并没有交出来。它会得 %1 分。</translation>
    </message>
    <message>
        <source>You gave %1 before this work came. Does that still hold?</source>
        <translation>这份作业交来之前，你给了 %1 分。现在还算数吗？</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>This Windfall does not have the exercise &quot;%1&quot;.</source>
        <translation>这个 Windfall 没有“%1”这个练习。</translation>
    </message>
    <message>
        <source>This was handed in for another exercise: &quot;%1&quot;.</source>
        <translation>这是另一个练习的作业：“%1”。</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Noto and other fonts</source>
        <translation>Noto 等字体</translation>
    </message>
    <message>
        <source>Built with, under these licences</source>
        <translation>使用的组件及其许可证</translation>
    </message>
    <message>
        <source>Windfall is not made or supported by the Scratch Foundation.</source>
        <translation>Windfall 并非由 Scratch 基金会制作或提供支持。</translation>
    </message>
    <message>
        <source>About Windfall</source>
        <translation>关于 Windfall</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>A studio for snapping blocks together and studying gravity. It opens and saves Scratch 3 projects, and sends your work to nobody.</source>
        <translation>拼积木、研究重力的工作室。可以打开和保存 Scratch 3 作品，而且不会把你的作品发给任何人。</translation>
    </message>
    <message>
        <source>Read the Licences</source>
        <translation>阅读许可协议</translation>
    </message>
</context>
<context>
    <name>InputScript</name>
    <message>
        <source>There is no key &quot;%1&quot;. Use one letter or digit, or: space, enter, left arrow, right arrow, up arrow, down arrow.</source>
        <translation>没有“%1”这个键。请用一个字母或数字，或者：space、enter、left arrow、right arrow、up arrow、down arrow。</translation>
    </message>
    <message>
        <source>&quot;down&quot; must be true or false.</source>
        <translation>&quot;down&quot; 必须是 true 或 false。</translation>
    </message>
    <message>
        <source>&quot;mouse&quot; must be two numbers, such as [-120, 40].</source>
        <translation>&quot;mouse&quot; 必须是两个数，例如 [-120, 40]。</translation>
    </message>
    <message>
        <source>It must have just one of &quot;key&quot;, &quot;mouse&quot; and &quot;answer&quot;.</source>
        <translation>&quot;key&quot;、&quot;mouse&quot; 和 &quot;answer&quot; 必须有且只有一个。</translation>
    </message>
    <message>
        <source>&quot;answer&quot; must be text.</source>
        <translation>&quot;answer&quot; 必须是文本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing here. Use: frame, key, mouse, down, answer, comment.</source>
        <translation>这里不能用“%1”。请使用：frame、key、mouse、down、answer、comment。</translation>
    </message>
    <message>
        <source>It needs a &quot;frame&quot;, which is a whole number from 1 up.</source>
        <translation>必须有 &quot;frame&quot;，而且是不小于 1 的整数。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it again as UTF-8.</source>
        <translation>它不是 UTF-8 文本。请用 UTF-8 重新保存。</translation>
    </message>
    <message>
        <source>It must be a list of events between [ and ].</source>
        <translation>内容必须是放在 [ 和 ] 之间的一组事件。</translation>
    </message>
    <message>
        <source>The input file &quot;%1&quot; cannot be used. %2</source>
        <extracomment>%2 is a whole sentence that gives the cause.</extracomment>
        <translation>无法使用输入文件“%1”。%2</translation>
    </message>
    <message>
        <source>Event %2 of the input file &quot;%1&quot; cannot be used. %3</source>
        <extracomment>%3 is a whole sentence that gives the cause.</extracomment>
        <translation>无法使用输入文件“%1”的第 %2 个事件。%3</translation>
    </message>
</context>
<context>
    <name>JsonParser</name>
    <message>
        <source>Its blocks are nested more than %1 deep.</source>
        <translation>它的积木嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>It holds more than %L1 values.</source>
        <translation>里面的值超过了 %L1 个。</translation>
    </message>
    <message>
        <source>One of its tables has more than %L1 entries.</source>
        <translation>其中一张表的数据超过了 %L1 条。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>Its JSON text stops before the end.</source>
        <translation>它的 JSON 文本没结束就中断了。</translation>
    </message>
    <message>
        <source>Its JSON text has a mistake in line %1, column %2, where it says: %3</source>
        <translation>它的 JSON 文本在第 %1 行第 %2 列有错，那里写着：%3</translation>
    </message>
    <message>
        <source>Its JSON text is longer than %1 MB.</source>
        <translation>它的 JSON 文本超过了 %1 MB。</translation>
    </message>
</context>
<context>
    <name>LabForm</name>
    <message>
        <source>Pixels in a metre</source>
        <translation>一米的像素数</translation>
    </message>
    <message>
        <source>pixels = 1 m</source>
        <translation>像素 = 1 米</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message>
        <source>My question</source>
        <translation>我的问题</translation>
    </message>
    <message>
        <source>What I expected</source>
        <translation>我的预测</translation>
    </message>
    <message>
        <source>What I measured</source>
        <translation>我的测量</translation>
    </message>
    <message>
        <source>What I found</source>
        <translation>我的发现</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>The scripts</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>On the stage, %1 pixels are one metre.</source>
        <translation>在舞台上，%1 像素是一米。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>LateFonts</name>
    <message>
        <source>Some letters cannot be shown. Open Windfall again when you are online.</source>
        <translation>有些文字无法显示。请在联网后重新打开 Windfall。</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>The library has nothing called &quot;%1&quot;.</source>
        <translation>素材库里没有“%1”。</translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>This link leads to another website, and Windfall opens files only from its own. Download the file, and then choose File &gt; Open.</source>
        <translation>这个链接指向别的网站，而 Windfall 只打开自己网站上的文件。请先下载文件，再选择“文件 &gt; 打开”。</translation>
    </message>
    <message>
        <source>This website has no file called &quot;%1&quot;. Check the link.</source>
        <translation>这个网站上没有名为“%1”的文件。请检查链接。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be fetched. Check that you are online, and try again.</source>
        <translation>无法下载“%1”。请确认网络已连接，然后再试一次。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>“%1”太大，无法打开。上限是 %2 MB。</translation>
    </message>
</context>
<context>
    <name>ListFileText</name>
    <message>
        <source>&quot;%1&quot; is too long for a list.</source>
        <translation>“%1”太长，列表放不下。</translation>
    </message>
    <message>
        <source>Import List</source>
        <translation>导入列表</translation>
    </message>
    <message>
        <source>The list could not be imported</source>
        <translation>无法导入列表</translation>
    </message>
    <message>
        <source>Export List</source>
        <translation>导出列表</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be opened. %2</source>
        <translation>无法打开“%1”。%2</translation>
    </message>
    <message>
        <source>Text and tables</source>
        <translation>文本和表格</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Its blocks are nested more than %1 deep.</source>
        <translation>它的积木嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>One of its blocks has more than %L1 inputs.</source>
        <translation>其中一块积木的输入项超过了 %L1 个。</translation>
    </message>
    <message>
        <source>More is damaged than can be listed here.</source>
        <translation>损坏的地方太多，这里列不完。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MB.</source>
        <translation>它解压后超过了 %1 MB。</translation>
    </message>
    <message>
        <source>Its scripts take up more than %1 MB.</source>
        <translation>它的脚本超过了 %1 MB。</translation>
    </message>
    <message>
        <source>It has more than %L1 sprites.</source>
        <translation>它的角色超过了 %L1 个。</translation>
    </message>
    <message>
        <source>It has more than %L1 blocks.</source>
        <translation>它的积木超过了 %L1 块。</translation>
    </message>
    <message>
        <source>Its blocks have more than %L1 inputs.</source>
        <translation>它的积木总共有超过 %L1 个输入项。</translation>
    </message>
    <message>
        <source>Its lists have more than %L1 items.</source>
        <translation>它的列表总共有超过 %L1 项。</translation>
    </message>
    <message>
        <source>It has more than %L1 costumes, sounds, variables, lists, messages and comments.</source>
        <translation>它的造型、声音、变量、列表、消息和注释加起来超过了 %L1 个。</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>A script in &quot;%1&quot; was stopped, because one of its own blocks kept using itself and never finished.</source>
        <translation>“%1”的一个脚本被停止了，因为有块自制积木不停地调用自己，永远结束不了。</translation>
    </message>
</context>
<context>
    <name>MeasurementTable</name>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>time (s)</source>
        <translation>时间（秒）</translation>
    </message>
</context>
<context>
    <name>MotionOverlay</name>
    <message>
        <source>velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>加速度</translation>
    </message>
</context>
<context>
    <name>NameWording</name>
    <message>
        <source>New Variable</source>
        <translation>新建变量</translation>
    </message>
    <message>
        <source>New variable name:</source>
        <translation>新变量名：</translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation>修改变量名</translation>
    </message>
    <message>
        <source>Rename variable…</source>
        <translation>修改变量名…</translation>
    </message>
    <message>
        <source>There is already a variable called “%1”.</source>
        <translation>已经有名为“%1”的变量了。</translation>
    </message>
    <message>
        <source>Delete Variable</source>
        <translation>删除变量</translation>
    </message>
    <message>
        <source>Delete the “%1” variable</source>
        <translation>删除变量“%1”</translation>
    </message>
    <message>
        <source>New List</source>
        <translation>新建列表</translation>
    </message>
    <message>
        <source>New list name:</source>
        <translation>新的列表名：</translation>
    </message>
    <message>
        <source>Rename List</source>
        <translation>修改列表名</translation>
    </message>
    <message>
        <source>Rename list…</source>
        <translation>修改列表名…</translation>
    </message>
    <message>
        <source>There is already a list called “%1”.</source>
        <translation>已经有名为“%1”的列表了。</translation>
    </message>
    <message>
        <source>Delete List</source>
        <translation>删除列表</translation>
    </message>
    <message>
        <source>Delete the “%1” list</source>
        <translation>删除列表“%1”</translation>
    </message>
    <message>
        <source>New Message</source>
        <translation>新消息</translation>
    </message>
    <message>
        <source>New message name:</source>
        <translation>新消息的名称：</translation>
    </message>
    <message>
        <source>Rename Message</source>
        <translation>修改消息名</translation>
    </message>
    <message>
        <source>Rename message…</source>
        <translation>修改消息名…</translation>
    </message>
    <message>
        <source>There is already a message called “%1”.</source>
        <translation>已经有名为“%1”的消息了。</translation>
    </message>
    <message>
        <source>New name for “%1” (blocks that use it: %2):</source>
        <translation>“%1”的新名称（有 %2 块积木在用它）：</translation>
    </message>
    <message>
        <source>One block uses it, and will be deleted too.</source>
        <translation>有 1 块积木在用它，也会一起删除。</translation>
    </message>
    <message>
        <source>%1 blocks use it, and will be deleted too.</source>
        <translation>有 %1 块积木在用它，也会一起删除。</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>要删除“%1”吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>An “of” block reads this variable, and there “%1” means something else. Pick another name.</source>
        <translation>有个“…的…”积木会读取这个变量，而“%1”在那里是别的意思。请换一个名称。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>“%1” has to stay as it is</source>
        <translation>“%1”必须保持原样</translation>
    </message>
    <message>
        <source>These would lose it, or already have another of that name: %1. Change them first.</source>
        <translation>这些角色会失去它，或已经有同名的了：%1。请先修改它们。</translation>
    </message>
    <message>
        <source>Change Who Has It</source>
        <translation>改变适用对象</translation>
    </message>
    <message>
        <source>Make it for this sprite only</source>
        <translation>改成仅适用当前角色</translation>
    </message>
    <message>
        <source>Make it for all sprites</source>
        <translation>改成适用于所有角色</translation>
    </message>
</context>
<context>
    <name>Normalise</name>
    <message>
        <source>&quot;%1&quot; had no costume, so it got a blank one.</source>
        <translation>“%1”没有造型，所以给它加了一个空白造型。</translation>
    </message>
    <message>
        <source>backdrop1</source>
        <translation>背景1</translation>
    </message>
    <message>
        <source>costume1</source>
        <translation>造型1</translation>
    </message>
    <message>
        <source>The stage was missing, so the project got a new one.</source>
        <translation>舞台丢失了，所以给作品补了一个新的。</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A closing bracket was missing, so one was added at the end. Check this block.</source>
        <translation>缺少一个右括号，已经补在末尾。请检查这块积木。</translation>
    </message>
    <message>
        <source>Could not read “%1”. %2</source>
        <translation>无法识别“%1”。%2</translation>
    </message>
    <message>
        <source>No block has these words. Check the spelling and the brackets.</source>
        <translation>没有积木是这样写的。请检查文字和括号。</translation>
    </message>
    <message>
        <source>It has too many blocks inside one another.</source>
        <translation>积木一块套一块，层数太多了。</translation>
    </message>
    <message>
        <source>Its brackets do not match. Each one that opens must close once.</source>
        <translation>括号不配对。每个左括号都要有一个右括号。</translation>
    </message>
    <message>
        <source>The dots stand for blocks that were left out. Put them here.</source>
        <translation>这些点表示被省略的积木。请把积木补在这里。</translation>
    </message>
    <message>
        <source>A definition needs a name, and only the names of its inputs in brackets.</source>
        <translation>定义需要名称，而且括号里只能写输入项的名称。</translation>
    </message>
    <message>
        <source>This block will run without screen refresh, because its comment says so.</source>
        <translation>这块积木会“运行时不刷新屏幕”，因为它的注释是这样写的。</translation>
    </message>
    <message>
        <source>“%1” after :: is not a kind of block, so it was left out.</source>
        <translation>:: 后面的“%1”不是积木的类别，所以忽略了。</translation>
    </message>
    <message>
        <source>There is no sprite called “%1”. Make one, or pick another from the menu.</source>
        <translation>找不到名为“%1”的角色。请新建一个，或者从菜单里另选一个。</translation>
    </message>
    <message>
        <source>There is no costume called “%1”. Make one, or pick another from the menu.</source>
        <translation>找不到名为“%1”的造型。请新建一个，或者从菜单里另选一个。</translation>
    </message>
    <message>
        <source>There is no backdrop called “%1”. Make one, or pick another from the menu.</source>
        <translation>找不到名为“%1”的背景。请新建一个，或者从菜单里另选一个。</translation>
    </message>
    <message>
        <source>There is no sound called “%1”. Add one, or pick another from the menu.</source>
        <translation>找不到名为“%1”的声音。请添加一个，或者从菜单里另选一个。</translation>
    </message>
    <message>
        <source>“%1” was read as Scratch&apos;s own block. For your variable, write (%1 :: variables).</source>
        <translation>“%1”被当作 Scratch 自带的积木。如果是你的变量，请写成 (%1 :: variables)。</translation>
    </message>
    <message>
        <source>“%1” was read as a variable, but no block here gives it a value.</source>
        <translation>“%1”被当作变量，但这里没有积木给它设值。</translation>
    </message>
    <message>
        <source>“%1” is not in this block&apos;s menu. Pick from the menu.</source>
        <translation>这块积木的菜单里没有“%1”。请从菜单里选择。</translation>
    </message>
    <message>
        <source>“%1” was read as “%2”, which differs only in capital letters.</source>
        <translation>“%1”被当作“%2”，两者只有大小写不同。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>This script had lost its line breaks, so it was split into blocks again. Check it.</source>
        <translation>这个脚本的换行丢失了，已经重新拆成一块块积木。请检查一下。</translation>
    </message>
    <message>
        <source>There was an empty line after every block, so the blocks were joined up.</source>
        <translation>每块积木后面都有空行，所以把积木连在一起了。</translation>
    </message>
    <message>
        <source>This block gives a value, so it belongs in a slot of another block.</source>
        <translation>这块积木会给出一个值，应该放进其他积木的空位里。</translation>
    </message>
    <message>
        <source>Nothing can join on under the block before this one, so it starts a new script.</source>
        <translation>前一块积木的下面不能再接积木，所以从这里开始是新的脚本。</translation>
    </message>
    <message>
        <source>It belongs to no “if”. Is an “end” missing above it?</source>
        <translation>它不属于任何“如果”。上面是不是少了“end”？</translation>
    </message>
    <message>
        <source>This “end” has no block to close, so it was left out.</source>
        <translation>这个“end”没有对应的积木，所以忽略了。</translation>
    </message>
    <message>
        <source>An “end” is missing, so this block holds the rest of its script.</source>
        <translation>缺少一个“end”，所以脚本剩下的部分都包在这块积木里。</translation>
    </message>
    <message>
        <source>Your own blocks give no value, so this one needs a line of its own.</source>
        <translation>你自己做的积木不会给出值，所以它要单独放一行。</translation>
    </message>
    <message>
        <source>There is no encoding called &quot;%1&quot;.</source>
        <translation>没有叫做“%1”的编码。</translation>
    </message>
    <message>
        <source>Its letters cannot be read: if it is text, open it in a text editor, choose Save As and pick UTF-8.</source>
        <translation>读不出里面的文字：如果它是文本文件，请用文本编辑器打开，选择“另存为”，再选 UTF-8。</translation>
    </message>
    <message>
        <source>There are many kinds of “%1”. Click the colour to pick the one that you need.</source>
        <translation>“%1”有很多种。点击颜色，选出你需要的那一种。</translation>
    </message>
    <message>
        <source>“%1” is not a colour that Windfall knows, so it counts as black. Write one such as #ff0000.</source>
        <translation>Windfall 不认得“%1”这个颜色，所以把它当成黑色。请写成像 #ff0000 这样。</translation>
    </message>
    <message>
        <source>The writing between the scripts was put in comments.</source>
        <translation>脚本之间的文本已经放进注释里。</translation>
    </message>
    <message>
        <source>A “-” at the start of a line means “take this block away”, so such blocks were left out.</source>
        <translation>一行开头的“-”表示“拿掉这个积木”，所以这些积木被省略了。</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>Its lab was saved by a newer Windfall. Update Windfall to see it.</source>
        <translation>它的实验室是用较新的 Windfall 保存的。请更新 Windfall 才能看到。</translation>
    </message>
    <message>
        <source>What its lab had saved is damaged, so the lab starts empty.</source>
        <translation>它的实验室保存的内容已损坏，所以实验室是空的。</translation>
    </message>
</context>
<context>
    <name>ObjectTable</name>
    <message>
        <source>It is from Scratch 1.4, but it is damaged or only part of it is there.</source>
        <translation>这是 Scratch 1.4 的文件，但它已损坏或不完整。</translation>
    </message>
    <message>
        <source>It is made of more than %L1 parts.</source>
        <translation>它由超过 %L1 个部分组成。</translation>
    </message>
    <message>
        <source>Its scripts and lists take up more than %1 MB.</source>
        <translation>它的脚本和列表超过 %1 MB。</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>It is not a Scratch project.</source>
        <translation>它不是 Scratch 作品。</translation>
    </message>
    <message>
        <source>It is not a Scratch sprite.</source>
        <translation>它不是 Scratch 角色。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The end of the file is missing, so some costumes and sounds may be lost.</source>
        <translation>文件的末尾缺失，可能丢了一些造型和声音。</translation>
    </message>
    <message>
        <source>It holds more than one Scratch file. Unzip it and open the one you want.</source>
        <translation>里面有不止一个 Scratch 文件。请先解压，再打开你要的那个。</translation>
    </message>
    <message>
        <source>It is a single sprite. Open a project first, then add the sprite to it.</source>
        <translation>它只是一个角色。请先打开作品，再把角色添加进去。</translation>
    </message>
    <message>
        <source>It is a whole project, not a single sprite.</source>
        <translation>它是整个作品，不是单个角色。</translation>
    </message>
    <message>
        <source>The file is damaged or only part of it is there.</source>
        <translation>文件已损坏，或者不完整。</translation>
    </message>
    <message>
        <source>It is locked with a password.</source>
        <translation>它设置了密码。</translation>
    </message>
    <message>
        <source>Its main part, %1, is damaged.</source>
        <translation>它的主要部分 %1 已损坏。</translation>
    </message>
    <message>
        <source>Its main part, %1, unpacks to more than %2 MB.</source>
        <translation>它的主要部分 %1 解压后超过了 %2 MB。</translation>
    </message>
    <message>
        <source>It is a single sprite from Scratch 1.4. Only whole projects from it can be opened.</source>
        <translation>这是 Scratch 1.4 的单一角色。那个版本只有完整的作品可以打开。</translation>
    </message>
</context>
<context>
    <name>PageStore</name>
    <message>
        <source>This browser has no more room for Windfall. Before you close this page, download your work with File &gt; Save.</source>
        <translation>这个浏览器没有空间给 Windfall 了。关闭这个网页之前，请用“文件 &gt; 保存”下载你的作品。</translation>
    </message>
    <message>
        <source>This browser does not let Windfall keep anything. Before you close this page, download your work with File &gt; Save.</source>
        <translation>这个浏览器不让 Windfall 保留任何东西。关闭这个网页之前，请用“文件 &gt; 保存”下载你的作品。</translation>
    </message>
</context>
<context>
    <name>Paint</name>
    <message>
        <source>Add Costume</source>
        <translation>添加造型</translation>
    </message>
    <message>
        <source>Add Backdrop</source>
        <translation>添加背景</translation>
    </message>
    <message>
        <source>Duplicate Costume</source>
        <translation>复制造型</translation>
    </message>
    <message>
        <source>Duplicate Backdrop</source>
        <translation>复制背景</translation>
    </message>
    <message>
        <source>Delete Costume</source>
        <translation>删除造型</translation>
    </message>
    <message>
        <source>Delete Backdrop</source>
        <translation>删除背景</translation>
    </message>
    <message>
        <source>Reorder Costumes</source>
        <translation>调整造型顺序</translation>
    </message>
    <message>
        <source>Reorder Backdrops</source>
        <translation>调整背景顺序</translation>
    </message>
    <message>
        <source>Rename Costume</source>
        <translation>重命名造型</translation>
    </message>
    <message>
        <source>Rename Backdrop</source>
        <translation>重命名背景</translation>
    </message>
    <message>
        <source>Switch Costume</source>
        <translation>切换造型</translation>
    </message>
    <message>
        <source>Switch Backdrop</source>
        <translation>切换背景</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Draw Shape</source>
        <translation>绘制形状</translation>
    </message>
    <message>
        <source>Colour In</source>
        <translation>填色</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>变形</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入文本</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click a thing or drag a box, then move, stretch or turn it.</source>
        <translation>点击物体或拖出方框，再移动、缩放或旋转。</translation>
    </message>
    <message>
        <source>Click a shape. Drag its points, or click its edge to add one.</source>
        <translation>点击形状，拖动它的节点；点击边线可以添加节点。</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Drag to paint. Click for a dot.</source>
        <translation>拖动就能画，点击画一个点。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Drag to rub things out.</source>
        <translation>拖动就能擦除。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Click a shape, or inside a closed line, to colour it in.</source>
        <translation>点击形状，或者封闭线条的内部，就能填色。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Click where the words should go, and type.</source>
        <translation>点击要放文字的地方，然后打字。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>Drag to draw a line. Hold Shift to keep it level.</source>
        <translation>拖动画出线段。按住 Shift 可以保持水平。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Drag to draw an oval. Hold Shift for a perfect circle.</source>
        <translation>拖动画出椭圆。按住 Shift 可以画正圆。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Hold Shift for a square.</source>
        <translation>拖动画出长方形。按住 Shift 可以画正方形。</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>吸取颜色</translation>
    </message>
    <message>
        <source>Click the picture to take a colour from it.</source>
        <translation>点击图片，吸取那里的颜色。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心点</translation>
    </message>
    <message>
        <source>The sprite turns around its centre. Drag it anywhere.</source>
        <translation>角色会绕着中心点旋转。可以把它拖到任何地方。</translation>
    </message>
    <message>
        <source>it has more than %1 million pixels</source>
        <extracomment>Follows &quot;You cannot paint here, because&quot;.</extracomment>
        <translation>它超过了 %1 百万像素</translation>
    </message>
</context>
<context>
    <name>PaletteWriter</name>
    <message>
        <source>Make a Variable</source>
        <translation>建立一个变量</translation>
    </message>
    <message>
        <source>Make a List</source>
        <translation>建立一个列表</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>制作新的积木</translation>
    </message>
    <message>
        <source>These blocks are for sprites only.</source>
        <translation>这些积木只有角色能用。</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>It is damaged, or from a newer Windfall.</source>
        <translation>它已损坏，或是来自较新版的 Windfall。</translation>
    </message>
</context>
<context>
    <name>Paste</name>
    <message>
        <source>Made the variable “%1”.</source>
        <translation>已建立变量“%1”。</translation>
    </message>
    <message>
        <source>Made the list “%1”.</source>
        <translation>已建立列表“%1”。</translation>
    </message>
    <message>
        <source>Made the message “%1”.</source>
        <translation>已建立消息“%1”。</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>Copied the definition of “%1” too.</source>
        <translation>“%1”的定义也一起复制了。</translation>
    </message>
    <message>
        <source>Made the block “%1”. It does nothing until you put blocks under its definition.</source>
        <translation>已制作积木“%1”。在它的定义下面接上积木，它才起作用。</translation>
    </message>
    <message>
        <source>Some of these blocks work only in a sprite, and this is the stage.</source>
        <translation>其中有些积木只能用于角色，而这里是舞台。</translation>
    </message>
    <message>
        <source>“%1” belongs to a sprite, so the stage uses “%2” instead.</source>
        <translation>“%1”属于某个角色，所以舞台改用“%2”。</translation>
    </message>
    <message>
        <source>“%1” already has a block “%2”. Only the older definition runs, so rename or delete one of them.</source>
        <translation>“%1”已经有积木“%2”了。只有较早的定义会运行，请把其中一个改名或删除。</translation>
    </message>
    <message>
        <source>Copied the sound “%1” too.</source>
        <translation>也复制了声音“%1”。</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>the picture is too big</source>
        <translation>图片太大</translation>
    </message>
    <message>
        <source>the picture file is damaged</source>
        <translation>图片文件已损坏</translation>
    </message>
    <message>
        <source>the picture file is missing</source>
        <translation>图片文件丢失</translation>
    </message>
    <message>
        <source>the picture has too many parts</source>
        <translation>图片里的元素太多</translation>
    </message>
    <message>
        <source>the picture takes too long to draw</source>
        <translation>图片需要太久才能画好</translation>
    </message>
    <message>
        <source>moving parts</source>
        <translation>会动的部分</translation>
    </message>
    <message>
        <source>unusual style rules</source>
        <translation>少见的样式规则</translation>
    </message>
    <message>
        <source>its own fonts</source>
        <translation>它自带的字体</translation>
    </message>
    <message>
        <source>another SVG picture inside it</source>
        <translation>里面的另一张 SVG 图片</translation>
    </message>
    <message>
        <source>text along a curve</source>
        <translation>沿着曲线的文本</translation>
    </message>
    <message>
        <source>turned letters or text that runs downwards</source>
        <translation>旋转的字或直排的文本</translation>
    </message>
    <message>
        <source>text stretched to fit</source>
        <translation>被拉伸的文本</translation>
    </message>
    <message>
        <source>lines or shadows on text</source>
        <translation>文本上的线条或阴影</translation>
    </message>
    <message>
        <source>emoji</source>
        <translation>表情符号</translation>
    </message>
    <message>
        <source>special ways of mixing colours</source>
        <translation>特殊的混色方式</translation>
    </message>
    <message>
        <source>3D views</source>
        <translation>3D 视角</translation>
    </message>
    <message>
        <source>lines that keep their width when resized</source>
        <translation>缩放时粗细不变的线条</translation>
    </message>
    <message>
        <source>unusual cut-outs</source>
        <translation>少见的剪裁形状</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A quantity and its unit.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>held by the stage&apos;s edge</source>
        <translation>被舞台边缘挡住</translation>
    </message>
</context>
<context>
    <name>PlotExport</name>
    <message>
        <source>Save the Plot</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;</source>
        <translation>已保存“%1”</translation>
    </message>
    <message>
        <source>Tables for a spreadsheet</source>
        <translation>给电子表格用的表格</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>A newer Windfall has kept your work on this exercise. Use that one, or save your project as a file.</source>
        <translation>你在这个练习里的进度是由更新版本的 Windfall 保存的。请改用那个版本，或者把作品保存为文件。</translation>
    </message>
</context>
<context>
    <name>ProjectFile</name>
    <message>
        <source>&quot;%1&quot; cannot be opened. %2</source>
        <extracomment>%2 is a whole sentence that gives the cause.</extracomment>
        <translation>无法打开“%1”。%2</translation>
    </message>
    <message>
        <source>There is no file or example called &quot;%1&quot;.</source>
        <translation>找不到名为“%1”的文件或示例。</translation>
    </message>
    <message>
        <source>It is not a Scratch project.</source>
        <translation>它不是 Scratch 作品。</translation>
    </message>
    <message>
        <source>It is not a Scratch sprite.</source>
        <translation>它不是 Scratch 角色。</translation>
    </message>
    <message>
        <source>The project is too big to save. Empty its longest lists and try again.</source>
        <translation>作品太大，无法保存。请清空最长的几个列表后重试。</translation>
    </message>
    <message>
        <source>The project is too big to save. Delete some sounds or costumes and try again.</source>
        <translation>作品太大，无法保存。请删除一些声音或造型后重试。</translation>
    </message>
    <message>
        <source>The project is too big to save. %1 Take some away and try again.</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>作品太大，无法保存。%1 请去掉一些再试一次。</translation>
    </message>
    <message>
        <source>It is not a Scratch project, and as text it is longer than %1 MB.</source>
        <translation>它不是 Scratch 作品，当成文字又超过 %1 MB。</translation>
    </message>
    <message>
        <source>It is not a Scratch project. %1</source>
        <extracomment>%1 is a whole sentence that says why it is not text either.</extracomment>
        <translation>它不是 Scratch 作品。%1</translation>
    </message>
</context>
<context>
    <name>ProjectText</name>
    <message>
        <source>The quotes here do not match. Put one before and one after the whole text.</source>
        <translation>这里的引号不配对。请在整段文字的前后各加一个。</translation>
    </message>
    <message>
        <source>“%1” means nothing after “%2”. Check its spelling and its numbers.</source>
        <translation>“%2”后面不能跟“%1”。请检查拼写和数字。</translation>
    </message>
    <message>
        <source>This text is too long for one project.</source>
        <translation>这段文本太长，一个作品放不下。</translation>
    </message>
    <message>
        <source>After //@ write stage, or one of these and a name: sprite, variable, list, costume, sound, monitor.</source>
        <translation>//@ 后面请写 stage，或者下面任意一个再加上名称：sprite、variable、list、costume、sound、monitor。</translation>
    </message>
    <message>
        <source>Scratch keeps this name for the stage. Pick another.</source>
        <translation>Scratch 把这个名称留给了舞台。请换一个。</translation>
    </message>
    <message>
        <source>A variable holds one value. Put quotes around text that has a comma, and write decimals with a point.</source>
        <translation>一个变量只能存一个值。带逗号的文本请加上引号，小数请用小数点。</translation>
    </message>
    <message>
        <source>There is no variable or list called “%1” to show.</source>
        <translation>找不到名为“%1”的变量或列表，无法显示。</translation>
    </message>
    <message>
        <source>There are too many blocks for one project.</source>
        <translation>积木太多，一个作品放不下。</translation>
    </message>
    <message>
        <source>There are no scripts in this text. Write one block on each line, like: move (10) steps</source>
        <translation>这段文本里没有脚本。请每行写一块积木，例如：移动 (10) 步</translation>
    </message>
    <message>
        <source>This text has more than %L1 lines.</source>
        <translation>这段文字超过 %L1 行。</translation>
    </message>
    <message>
        <source>These scripts have more than %L1 letters.</source>
        <translation>这些脚本超过 %L1 个字符。</translation>
    </message>
    <message>
        <source>These lists have more than %L1 items.</source>
        <translation>这些列表超过 %L1 项。</translation>
    </message>
</context>
<context>
    <name>ProjectWarnings</name>
    <message>
        <source>Video Sensing</source>
        <translation>视频侦测</translation>
    </message>
    <message>
        <source>Text to Speech</source>
        <translation>文字朗读</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Face Sensing</source>
        <translation>人脸侦测</translation>
    </message>
    <message>
        <source>Windfall does not have the block &quot;%1&quot;. It is kept, but does nothing.</source>
        <translation>Windfall 没有“%1”这块积木。它会保留下来，但不起作用。</translation>
    </message>
    <message>
        <source>Windfall does not have the extension &quot;%1&quot;. Its blocks are kept, but do not work here.</source>
        <translation>Windfall 没有“%1”这个扩展。它的积木会保留下来，但在这里不起作用。</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; is missing. A stand-in is shown.</source>
        <translation>“%2”的图片“%1”丢失了，暂时显示替代图案。</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is missing. It will be silent.</source>
        <translation>“%2”的声音“%1”丢失了，播放时不会出声。</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; is damaged or too big. A stand-in is shown.</source>
        <translation>“%2”的图片“%1”已损坏或太大，暂时显示替代图案。</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is damaged or too long. It will be silent.</source>
        <translation>“%2”的声音“%1”已损坏或太长，播放时不会出声。</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; may look different in Scratch. Windfall cannot draw: %3.</source>
        <translation>“%2”的图片“%1”在 Scratch 里可能看起来不一样。Windfall 画不出：%3。</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is in the AAC (M4A) format, which Windfall cannot play. It is kept and takes its usual time, but will be silent.</source>
        <translation>“%2”的声音“%1”是 AAC（M4A）格式，Windfall 无法播放。它会保留，播放时间也不变，但不会有声音。</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
</context>
<context>
    <name>ReadyMade</name>
    <message>
        <source>After the check had put it in place, %1 did not move.</source>
        <translation>检查把 %1 放好之后，%1 没有移动。</translation>
    </message>
    <message>
        <source>%1 moves step by step after the green flag is clicked.</source>
        <translation>点击绿旗后，%1 会一步一步移动。</translation>
    </message>
    <message>
        <source>%1 can be seen on the stage.</source>
        <translation>在舞台上看得到 %1。</translation>
    </message>
    <message>
        <source>%1 falls to %2 and bounces clear of it, wherever %2 is.</source>
        <translation>不管 %2 在哪里，%1 都会落到 %2 上再弹开。</translation>
    </message>
    <message>
        <source>%1 comes down again after a bounce.</source>
        <translation>%1 弹起之后会再落下。</translation>
    </message>
    <message>
        <source>%1 goes on bouncing, a little lower each time.</source>
        <translation>%1 会继续弹跳，而且一次比一次低。</translation>
    </message>
    <message>
        <source>%1 fell from %3 steps above %2, and bounced up to %4.</source>
        <translation>%1 从 %2 上方 %3 步落下，弹起了 %4 步。</translation>
    </message>
    <message>
        <source>A shorter fall gives %1 a lower bounce.</source>
        <translation>落下的距离较短，%1 就弹得较低。</translation>
    </message>
    <message>
        <source>%1 bounced %3 steps high after a long fall, and %4 after a short one.</source>
        <translation>%1 从高处落下后弹起 %3 步，从低处落下后弹起 %4 步。</translation>
    </message>
    <message>
        <source>%1 falls after the green flag is clicked.</source>
        <translation>点击绿旗后，%1 会落下。</translation>
    </message>
    <message>
        <source>%1 fell about %3 steps at a time, all the way.</source>
        <translation>%1 从头到尾每次都落下大约 %3 步。</translation>
    </message>
    <message>
        <source>%1 fell %3 steps a frame at first and %4 at most, but did not speed up little by little.</source>
        <translation>%1 起初每帧落下 %3 步，最快 %4 步，但不是一点一点变快的。</translation>
    </message>
    <message>
        <source>After another click on the green flag, %1 starts slowly again.</source>
        <translation>再点一次绿旗，%1 又会从慢速开始。</translation>
    </message>
    <message>
        <source>%1 began with %3 steps a frame the first time, and with %4 the second time.</source>
        <translation>%1 第一次开始时每帧 %3 步，第二次是 %4 步。</translation>
    </message>
    <message>
        <source>%1 falls at the same speed all the way.</source>
        <translation>%1 从头到尾以同样的速度落下。</translation>
    </message>
    <message>
        <source>The steps of %1 were between %3 and %4 long.</source>
        <translation>%1 每次移动的距离在 %3 到 %4 步之间。</translation>
    </message>
    <message>
        <source>%1 falls faster and faster.</source>
        <translation>%1 越落越快。</translation>
    </message>
    <message>
        <source>%1 falls with the right gravity.</source>
        <translation>%1 以正确的重力落下。</translation>
    </message>
    <message>
        <source>%1 fell too fast to measure: up to %3 steps a frame.</source>
        <translation>%1 落得太快，量不出来：每帧最多 %3 步。</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %3 in each frame, so it fell too fast.</source>
        <translation>%1 的 y 速度每帧改变 %3，所以落得太快了。</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %3 in each frame, so it sped up too little.</source>
        <translation>%1 的 y 速度每帧改变 %3，所以加速得太少了。</translation>
    </message>
    <message>
        <source>In the air, the key does not make %1 jump again.</source>
        <translation>在空中按键，%1 不会再跳一次。</translation>
    </message>
    <message>
        <source>%1 was %3 steps above %2, and the key sent it up by %4.</source>
        <translation>%1 在 %2 上方 %3 步时，按键又让它上升了 %4 步。</translation>
    </message>
    <message>
        <source>%1 comes down again, however the key is pressed.</source>
        <translation>不管怎么按键，%1 都会再落下来。</translation>
    </message>
    <message>
        <source>%1 jumps when the key is pressed, wherever %2 is.</source>
        <translation>不管 %2 在哪里，按下按键 %1 就会跳起。</translation>
    </message>
    <message>
        <source>%1 rises smoothly in a jump.</source>
        <translation>%1 跳起时会平滑地上升。</translation>
    </message>
    <message>
        <source>%1 went up %3 steps in a single frame.</source>
        <translation>%1 在一帧里就上升了 %3 步。</translation>
    </message>
    <message>
        <source>%1 stops on %2, wherever %2 is.</source>
        <translation>不管 %2 在哪里，%1 都会停在 %2 上。</translation>
    </message>
    <message>
        <source>%1 rests with its feet on top of %2, wherever %2 is.</source>
        <translation>不管 %2 在哪里，%1 的脚都正好停在 %2 上面。</translation>
    </message>
    <message>
        <source>%1 goes all the way round %2.</source>
        <translation>%1 会绕 %2 一整圈。</translation>
    </message>
    <message>
        <source>In this lap %1 went %3 degrees round %2.</source>
        <translation>这一圈里，%1 绕 %2 转了 %3 度。</translation>
    </message>
    <message>
        <source>On an oval orbit, %1 goes faster near %2 and slower far from it, as gravity makes it.</source>
        <translation>在椭圆轨道上，%1 靠近 %2 时较快、远离时较慢，就像重力造成的那样。</translation>
    </message>
    <message>
        <source>%1 moved %3 steps a frame when nearest, and %4 when farthest.</source>
        <translation>%1 最近时每帧移动 %3 步，最远时 %4 步。</translation>
    </message>
    <message>
        <source>Something other than the pull of %2 slowed %1 down, by %3 in 100.</source>
        <translation>除了 %2 的引力，还有别的东西让 %1 慢了百分之 %3。</translation>
    </message>
    <message>
        <source>The orbit of %1 keeps its size, lap after lap.</source>
        <translation>%1 的轨道一圈又一圈都保持一样大。</translation>
    </message>
    <message>
        <source>%1 went up to %3 steps from %2 in its first lap, and %4 in a later one.</source>
        <translation>%1 第一圈离 %2 最远 %3 步，后来有一圈是 %4 步。</translation>
    </message>
    <message>
        <source>Several clones of %1 can be seen falling at once.</source>
        <translation>看得到好几个 %1 的克隆体同时落下。</translation>
    </message>
    <message>
        <source>The most clones of %1 that fell at once was %3.</source>
        <translation>%1 的克隆体最多只有 %3 个同时落下。</translation>
    </message>
    <message>
        <source>All the clones of %1 fell at the same speed.</source>
        <translation>%1 所有的克隆体都以同样的速度落下。</translation>
    </message>
    <message>
        <source>No clone of %1 fell all the way.</source>
        <translation>%1 没有一个克隆体落到底。</translation>
    </message>
    <message>
        <source>Each clone of %1 has a speed of its own, which no other disturbs.</source>
        <translation>%1 的每个克隆体都有自己的速度，不受其他克隆体干扰。</translation>
    </message>
    <message>
        <source>Each clone of %1 starts slowly and speeds up evenly, however many there are.</source>
        <translation>不管有多少个，%1 的每个克隆体都从慢速开始，均匀地变快。</translation>
    </message>
    <message>
        <source>%1 slowed down in the air, from %3 steps a frame to %4.</source>
        <translation>%1 在空中变慢了，从每帧 %3 步变成 %4 步。</translation>
    </message>
    <message>
        <source>The speed of %1 grew by %3 in a frame at first, and later by %4.</source>
        <translation>%1 的速度起初每帧增加 %3，后来增加 %4。</translation>
    </message>
    <message>
        <source>%1 fell %3 steps a frame at first, and %4 at most.</source>
        <translation>%1 起初每帧落下 %3 步，最快 %4 步。</translation>
    </message>
    <message>
        <source>%1 stays on the stage, whichever arrow key is held.</source>
        <translation>不管按住哪个方向键，%1 都留在舞台上。</translation>
    </message>
    <message>
        <source>The middle of %1 went past the edge, to x = %3, y = %4.</source>
        <translation>%1 的中心超出了边缘，到了 x = %3、y = %4。</translation>
    </message>
    <message>
        <source>%1 came down to %2, and stayed there.</source>
        <translation>%1 落到 %2 上，就停在那里了。</translation>
    </message>
    <message>
        <source>The check put %1 at y = %3, and it went to y = %4.</source>
        <translation>检查把 %1 放在 y = %3，它到了 y = %4。</translation>
    </message>
    <message>
        <source>%1 jumped once. At the next press it rose %3 steps at most.</source>
        <translation>%1 跳了一次。再按一次时，它最多只上升了 %3 步。</translation>
    </message>
    <message>
        <source>The check moved %2 and held the key down. %1 rose %3 steps at most.</source>
        <translation>检查移动了 %2 并按住按键。%1 最多只上升了 %3 步。</translation>
    </message>
    <message>
        <source>If %1 sinks into %2, it is out again by the next frame.</source>
        <translation>如果 %1 陷进 %2，下一帧就会出来。</translation>
    </message>
    <message>
        <source>No variable has the name &quot;%1&quot;.</source>
        <translation>没有任何变量叫做“%1”。</translation>
    </message>
    <message>
        <source>The project has a variable called &quot;%1&quot;, which the check can set.</source>
        <translation>作品里有一个叫做“%1”的变量，可以让检查来设定。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Full marks: %1 of %2</source>
        <translation>满分：%2 份中有 %1 份</translation>
    </message>
    <message>
        <source>Most common misses</source>
        <translation>最常见的错误</translation>
    </message>
    <message>
        <source>Missed by %1: %2</source>
        <translation>%1 份没通过：%2</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>预期：%1</translation>
    </message>
    <message>
        <source>Your teacher chose this mark. The checks gave %1.</source>
        <translation>这个分数是老师给的。检查给的是 %1 分。</translation>
    </message>
    <message>
        <source>No marks count until this works.</source>
        <translation>这一项做到之前，所有分数都不算。</translation>
    </message>
    <message>
        <source>Nobody has handed anything in.</source>
        <translation>没有人交任何东西。</translation>
    </message>
    <message>
        <source>Found in %1: %2</source>
        <translation>%1 份作品：%2</translation>
    </message>
    <message>
        <source>Most common causes</source>
        <translation>最常见的原因</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>可能的原因：%1</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Lab Report</source>
        <translation>实验报告</translation>
    </message>
    <message>
        <source>The report has your words, the plots with their fits, the stage and your scripts.</source>
        <translation>报告里有你写的话、图表和拟合结果、舞台，以及你的脚本。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>My question</source>
        <translation>我的问题</translation>
    </message>
    <message>
        <source>What did you want to find out?</source>
        <translation>你想知道什么？</translation>
    </message>
    <message>
        <source>What I expected</source>
        <translation>我的预测</translation>
    </message>
    <message>
        <source>What did you think would happen, and why?</source>
        <translation>你原本认为会发生什么？为什么？</translation>
    </message>
    <message>
        <source>What I found</source>
        <translation>我的发现</translation>
    </message>
    <message>
        <source>What do the plots show? Were you right?</source>
        <translation>图表告诉你什么？你猜对了吗？</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. Open it in a browser to print it.</source>
        <translation>已保存“%1”。用浏览器打开就能打印。</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The roster &quot;%1&quot; cannot be read. %2</source>
        <extracomment>%2 is a whole sentence that calls the file &quot;it&quot;.</extracomment>
        <translation>无法读取名单“%1”。%2</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>它超过 %1 MB。</translation>
    </message>
    <message>
        <source>It has no column called &quot;Name&quot;, or &quot;First name&quot; and &quot;Last name&quot;. Give the names such a heading.</source>
        <translation>里面没有叫“姓名”，或“姓”和“名”的列。请给名字加上这样的标题。</translation>
    </message>
    <message>
        <source>There are no names in it.</source>
        <translation>里面没有任何名字。</translation>
    </message>
</context>
<context>
    <name>RunLimits</name>
    <message>
        <source>Some text has stopped growing, because it would have more than %L1 letters. Look for a loop that keeps joining.</source>
        <translation>有一段文字不再变长，因为它会超过 %L1 个字符。找找看是不是有循环一直在连接文字。</translation>
    </message>
    <message>
        <source>No more text can be joined, because the project&apos;s text has filled the memory. Empty its longest lists.</source>
        <translation>无法再连接文字，因为作品的文字已经把内存用完了。请清空最长的几个列表。</translation>
    </message>
    <message>
        <source>Clones of &quot;%1&quot; kept making more clones without a rest, so no more were made. Put a wait before &quot;create clone&quot;.</source>
        <translation>“%1”的克隆体不停地克隆，所以不再克隆了。请在“克隆”前面加上“等待”。</translation>
    </message>
    <message>
        <source>The project was stopped, because its lists and clones hold more than %L1 items. Use shorter lists or fewer clones.</source>
        <translation>作品已停止，因为它的列表和克隆体一共有超过 %L1 项。请用短一点的列表，或少一点克隆体。</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>&quot;%1&quot; was not saved: the disk is full. Make room, or save somewhere else.</source>
        <translation>“%1”没有保存成功：磁盘已满。请腾出空间，或者保存到别处。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: that place is read-only. Save somewhere else.</source>
        <translation>“%1”没有保存成功：那个位置是只读的。请保存到别处。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: a folder has that name. Pick another name.</source>
        <translation>“%1”没有保存成功：已有同名的文件夹。请换一个名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: the name is too long. Pick a shorter one.</source>
        <translation>“%1”没有保存成功：名称太长。请换一个短一点的。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: its folder is not there. If it was on a USB stick, plug that in again, or save somewhere else.</source>
        <translation>“%1”没有保存成功：找不到它的文件夹。如果原来在 U 盘上，请重新插好，或者保存到别处。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: the disk would not take it. Save somewhere else.</source>
        <translation>“%1”没有保存成功：磁盘无法写入。请保存到别处。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: another program has it open. Close it there and save again, or pick another name.</source>
        <translation>“%1”没有保存：另一个程序正打开着它。请在那里关闭后再保存一次，或换个名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: Windows keeps that name for itself. Pick another name.</source>
        <translation>“%1”没有保存：这个名称是 Windows 保留的。请换个名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: a name cannot have any of &lt; &gt; : &quot; | ? * in it. Pick another name.</source>
        <translation>“%1”没有保存：名称里不能有 &lt; &gt; : &quot; | ? * 这些符号。请换个名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: its folder is on the network, which does not answer. Try again, or save somewhere else.</source>
        <translation>“%1”没有保存：它的文件夹在网络上，但网络没有回应。请再试一次，或保存到别的地方。</translation>
    </message>
</context>
<context>
    <name>Sb3Reader</name>
    <message>
        <source>A variable or list of &quot;%1&quot; was damaged and was left out.</source>
        <translation>“%1”有一个变量或列表已损坏，所以跳过了。</translation>
    </message>
    <message>
        <source>A sprite was damaged and was left out.</source>
        <translation>有一个角色已损坏，所以跳过了。</translation>
    </message>
</context>
<context>
    <name>ScriptConverter</name>
    <message>
        <source>The Scratch 2 block &quot;%1&quot; does not exist any more and was left out.</source>
        <translation>Scratch 2 的积木“%1”已经不存在，所以跳过了。</translation>
    </message>
</context>
<context>
    <name>ScriptReader</name>
    <message>
        <source>Some blocks of &quot;%1&quot; belonged to no script and were left out.</source>
        <translation>“%1”有些积木不属于任何脚本，所以跳过了。</translation>
    </message>
    <message>
        <source>A script of &quot;%1&quot; was joined up in a circle, which was cut open.</source>
        <translation>“%1”有一个脚本首尾连成了圈，已经把它断开。</translation>
    </message>
    <message>
        <source>Some blocks of &quot;%1&quot; are missing or damaged.</source>
        <translation>“%1”有些积木丢失或已损坏。</translation>
    </message>
</context>
<context>
    <name>ScriptsHtml</name>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>More scripts are in the project: %1.</source>
        <translation>作品里还有 %1 段脚本。</translation>
    </message>
</context>
<context>
    <name>SoundFile</name>
    <message>
        <source>the sound file is damaged, or is not a WAV or MP3 file</source>
        <translation>声音文件已损坏，或者不是 WAV 或 MP3 文件</translation>
    </message>
    <message>
        <source>the sound is too long</source>
        <translation>声音太长</translation>
    </message>
    <message>
        <source>the sound file is missing or empty</source>
        <translation>声音文件丢失，或者是空的</translation>
    </message>
    <message>
        <source>the sound is in the AAC (M4A) format, not WAV or MP3</source>
        <translation>这个声音是 AAC（M4A）格式，不是 WAV 或 MP3</translation>
    </message>
</context>
<context>
    <name>SoundRecipe</name>
    <message>
        <source>the sound recipe has a mistake in “%1”</source>
        <translation>声音配方的“%1”有错</translation>
    </message>
    <message>
        <source>the sound recipe is too long</source>
        <translation>声音配方太长</translation>
    </message>
</context>
<context>
    <name>SoundWorker</name>
    <message>
        <source>A long sound takes a moment…</source>
        <translation>声音很长，请稍等…</translation>
    </message>
    <message>
        <source>Scratch takes sounds of up to 10 MB, so a bigger one is made into a smaller MP3.</source>
        <translation>Scratch 只接受 10 MB 以内的声音，所以更大的声音会转成比较小的 MP3。</translation>
    </message>
</context>
<context>
    <name>Speaker</name>
    <message>
        <source>The computer&apos;s sound is not working. Check its speaker and its sound settings.</source>
        <translation>电脑发不出声音。请检查扬声器和声音设置。</translation>
    </message>
</context>
<context>
    <name>StateLine</name>
    <message>
        <source>The project&apos;s state is too big to write: more than %1 MB, or more than %2 things said. Try fewer --frames.</source>
        <translation>作品的状态太大，无法写出：超过 %1 MB，或说了超过 %2 句话。请减少 --frames。</translation>
    </message>
</context>
<context>
    <name>Submissions</name>
    <message>
        <source>The zip has a password. Unpack it first.</source>
        <translation>这个压缩包有密码。请先解压。</translation>
    </message>
    <message>
        <source>The file is too large to open.</source>
        <translation>文件太大，无法打开。</translation>
    </message>
    <message>
        <source>The file is damaged inside the zip. Download the zip again.</source>
        <translation>压缩包里的这个文件已损坏。请重新下载压缩包。</translation>
    </message>
    <message>
        <source>The zip has lost its end, so files may be missing. Download it again.</source>
        <translation>压缩包的末尾缺失，可能少了一些文件。请重新下载。</translation>
    </message>
    <message>
        <source>There is no file or folder called &quot;%1&quot;.</source>
        <translation>找不到名为“%1”的文件或文件夹。</translation>
    </message>
    <message>
        <source>This folder cannot be read. Ask for a new copy of it.</source>
        <translation>无法读取这个文件夹。请对方再交一份。</translation>
    </message>
    <message>
        <source>This is not a file, or it is a link that leads nowhere.</source>
        <translation>这不是文件，或是一个已失效的链接。</translation>
    </message>
    <message>
        <source>This zip is inside too many other zips. Unpack it first.</source>
        <translation>这个压缩包套在太多层压缩包里。请先解压。</translation>
    </message>
    <message>
        <source>This file cannot be read. Ask for a new copy of it.</source>
        <translation>无法读取这个文件。请再要一份。</translation>
    </message>
    <message>
        <source>This is the exercise itself, not work on it. Work comes from &quot;Save to Hand In&quot;.</source>
        <translation>这是练习本身，不是作业。作业要用“保存作业”来保存。</translation>
    </message>
    <message>
        <source>This is not a project.</source>
        <translation>这不是作品。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>It has more than %1 rows. Save a shorter part of it.</source>
        <translation>它超过 %1 行。请只保存其中较短的一段。</translation>
    </message>
    <message>
        <source>It is larger than %1 MB. Save a shorter part of it.</source>
        <translation>它超过 %1 MB。请只保存其中较短的一段。</translation>
    </message>
    <message>
        <source>It is a spreadsheet&apos;s own file. Open it there, and save it as CSV.</source>
        <translation>这是电子表格软件自己的文件。请在那里打开，再另存为 CSV。</translation>
    </message>
</context>
<context>
    <name>TeacherPassword</name>
    <message>
        <source>Teacher&apos;s Password</source>
        <translation>教师密码</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>The two are not the same. Type them again.</source>
        <translation>两次输入的不一样。请再输入一次。</translation>
    </message>
    <message>
        <source>Where learners share your login, it keeps them from model answers and marks. Leave both empty to have none.</source>
        <translation>学生和你共用账号时，它能防止他们看到参考答案和分数。两格都留空就不设密码。</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>新密码</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>再输入一次</translation>
    </message>
    <message>
        <source>The teacher&apos;s commands now ask for it.</source>
        <translation>教师的命令现在会先询问密码。</translation>
    </message>
    <message>
        <source>There is no teacher&apos;s password now.</source>
        <translation>现在没有教师密码了。</translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation>密码不对。</translation>
    </message>
    <message>
        <source>This is for teachers.</source>
        <translation>这是给老师用的。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
</context>
<context>
    <name>TeachersNotes</name>
    <message>
        <source>The marks that you changed for this exercise are damaged, or were kept by a newer Windfall.</source>
        <translation>你为这个练习改过的分数损坏了，或是由较新的 Windfall 保存的。</translation>
    </message>
</context>
<context>
    <name>Traces</name>
    <message>
        <source>My prediction</source>
        <translation>我的预测</translation>
    </message>
    <message>
        <source>item number</source>
        <translation>项的编号</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
</context>
<context>
    <name>UndoGuide</name>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Done again: %1</source>
        <translation>已重做：%1</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>m</source>
        <translation>米</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>米/秒</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>米/秒²</translation>
    </message>
    <message>
        <source>m/s³</source>
        <translation>米/秒³</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>pixels/frame</source>
        <translation>像素/帧</translation>
    </message>
    <message>
        <source>pixels/frame²</source>
        <translation>像素/帧²</translation>
    </message>
    <message>
        <source>pixels/frame³</source>
        <translation>像素/帧³</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>/秒</translation>
    </message>
    <message>
        <source>per frame</source>
        <translation>/帧</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>J</source>
        <translation>焦耳</translation>
    </message>
    <message>
        <source>kg·pixels²/frame²</source>
        <translation>千克·像素²/帧²</translation>
    </message>
    <message>
        <source>J/s</source>
        <translation>焦耳/秒</translation>
    </message>
</context>
<context>
    <name>Variations</name>
    <message>
        <source>with a pause of 2 seconds first</source>
        <translation>先停顿 2 秒后</translation>
    </message>
    <message>
        <source>with other names for its sprites</source>
        <translation>替角色改名后</translation>
    </message>
    <message>
        <source>with a smaller sprite</source>
        <translation>把角色缩小后</translation>
    </message>
    <message>
        <source>with smaller steps</source>
        <translation>把步伐改小后</translation>
    </message>
    <message>
        <source>with bigger steps</source>
        <translation>把步伐改大后</translation>
    </message>
    <message>
        <source>The model answer %1 fails &quot;%2&quot;. %3</source>
        <extracomment>%1 is such as &quot;with a pause first&quot;. %3 is a whole sentence.</extracomment>
        <translation>参考答案%1，“%2”没有通过。%3</translation>
    </message>
    <message>
        <source>The model answer %1 still gets full marks.</source>
        <translation>参考答案%1，仍然得到满分。</translation>
    </message>
    <message>
        <source>Sprite %1</source>
        <translation>角色 %1</translation>
    </message>
    <message>
        <source>without &quot;%1&quot;</source>
        <translation>拿掉“%1”后</translation>
    </message>
    <message>
        <source>with the sign turned in &quot;%1&quot;</source>
        <translation>把“%1”的正负号反过来后</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>%1 was not moving up or down.</source>
        <translation>“%1”既没有上升，也没有下降。</translation>
    </message>
    <message>
        <source>%1 was rising %2 steps a frame.</source>
        <translation>“%1”每帧上升 %2 步。</translation>
    </message>
    <message>
        <source>%1 was falling %2 steps a frame.</source>
        <translation>“%1”每帧下落 %2 步。</translation>
    </message>
    <message>
        <source>%1 was not moving sideways.</source>
        <translation>“%1”没有左右移动。</translation>
    </message>
    <message>
        <source>%1 was moving right %2 steps a frame.</source>
        <translation>“%1”每帧向右移动 %2 步。</translation>
    </message>
    <message>
        <source>%1 was moving left %2 steps a frame.</source>
        <translation>“%1”每帧向左移动 %2 步。</translation>
    </message>
    <message>
        <source>%1 was %3 steps above %2.</source>
        <translation>“%1”在“%2”上方 %3 步。</translation>
    </message>
    <message>
        <source>%1 was %3 steps below the top of %2.</source>
        <translation>“%1”比“%2”的顶端低 %3 步。</translation>
    </message>
    <message>
        <source>There were %3 steps of room between %1 and %2.</source>
        <translation>“%1”和“%2”之间有 %3 步的空隙。</translation>
    </message>
    <message>
        <source>%1 was %3 steps deep in %2.</source>
        <translation>“%1”陷进“%2”%3 步。</translation>
    </message>
    <message>
        <source>The middles of %1 and %2 were %3 steps apart.</source>
        <translation>“%1”和“%2”的中心相距 %3 步。</translation>
    </message>
    <message>
        <source>Seen from %1, %2 was in direction %3.</source>
        <translation>从“%1”看过去，“%2”在 %3 度的方向。</translation>
    </message>
    <message>
        <source>The x of %1 changed by %3 in %2 frames.</source>
        <translation>“%1”的 x 在 %2 帧内变化了 %3。</translation>
    </message>
    <message>
        <source>The y of %1 changed by %3 in %2 frames.</source>
        <translation>“%1”的 y 在 %2 帧内变化了 %3。</translation>
    </message>
    <message>
        <source>%1 was touching %2.</source>
        <translation>“%1”碰到了“%2”。</translation>
    </message>
    <message>
        <source>%1 was not touching %2.</source>
        <translation>“%1”没有碰到“%2”。</translation>
    </message>
    <message>
        <source>%1 said nothing.</source>
        <translation>“%1”什么也没说。</translation>
    </message>
    <message>
        <source>%1 said &quot;%2&quot;.</source>
        <translation>“%1”说了“%2”。</translation>
    </message>
    <message>
        <source>%1 was not there.</source>
        <translation>“%1”不存在。</translation>
    </message>
    <message>
        <source>The check measured %1, which is too far from %2.</source>
        <translation>检查测得的是 %1，与 %2 相差太大。</translation>
    </message>
    <message>
        <source>%1 was at x = %2.</source>
        <translation>“%1”在 x = %2 的位置。</translation>
    </message>
    <message>
        <source>%1 was at y = %2.</source>
        <translation>“%1”在 y = %2 的位置。</translation>
    </message>
    <message>
        <source>%1 was moving %2 steps a frame.</source>
        <translation>“%1”每帧移动 %2 步。</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %2 in one frame.</source>
        <translation>“%1”的 y 速度在一帧内变化了 %2。</translation>
    </message>
    <message>
        <source>%1 pointed in direction %2.</source>
        <translation>“%1”面向 %2 度方向。</translation>
    </message>
    <message>
        <source>The top of %1 was at y = %2.</source>
        <translation>“%1”的顶端在 y = %2。</translation>
    </message>
    <message>
        <source>The bottom of %1 was at y = %2.</source>
        <translation>“%1”的底端在 y = %2。</translation>
    </message>
    <message>
        <source>The number of clones of %1 was %2.</source>
        <translation>“%1”有 %2 个克隆体。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>The name of a measurement, and its value.</extracomment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>There is no sprite called &quot;%1&quot;. Give that name to the sprite that the task is about.</source>
        <translation>找不到名为“%1”的角色。请把题目说的那个角色改成这个名字。</translation>
    </message>
    <message>
        <source>A loop that runs without screen refresh never ends, or takes far too long. Make sure that it can stop.</source>
        <translation>有个“运行时不刷新屏幕”的循环不会结束，或者耗时太长。请确保它能停下来。</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; did not finish.</source>
        <translation>检查“%1”没有完成。</translation>
    </message>
    <message>
        <source>The project took too long to run. Look for a loop that never ends.</source>
        <translation>作品运行的时间太长了。找找有没有不会结束的循环。</translation>
    </message>
    <message>
        <source>The project used too much memory. Look for a list or a text that grows for ever.</source>
        <translation>作品占用的内存太多了。找找有没有一直变长的列表或文本。</translation>
    </message>
    <message>
        <source>Windfall could not finish checking this project.</source>
        <translation>Windfall 没能检查完这个作品。</translation>
    </message>
    <message>
        <source>That was not so in frame %1.</source>
        <translation>在第 %1 帧时不是这样。</translation>
    </message>
    <message>
        <source>%1 was hidden, so nobody could watch it.</source>
        <translation>%1 被隐藏了，所以没有人看得到它。</translation>
    </message>
    <message>
        <source>The check put %1 in a new place, and held it there.</source>
        <translation>检查把 %1 放到了新的位置，并固定在那里。</translation>
    </message>
    <message>
        <source>While the check waited, that number was between %1 and %2.</source>
        <extracomment>It follows the sentence about one measurement.</extracomment>
        <translation>检查等待的期间，这个数在 %1 和 %2 之间。</translation>
    </message>
    <message>
        <source>Before that, %1 fell up to %2 steps a frame.</source>
        <translation>在那之前，%1 每帧最多落下 %2 步。</translation>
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
        <translation>x 速度</translation>
    </message>
    <message>
        <source>y velocity</source>
        <translation>y 速度</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>x acceleration</source>
        <translation>x 加速度</translation>
    </message>
    <message>
        <source>y acceleration</source>
        <translation>y 加速度</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. Begin with a sprite&apos;s name and a dot, as in Player.y. This project has %2.</source>
        <translation>无法观测“%1”。请以角色名和一个点开头，例如 Player.y。这个作品有 %2。</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. This project has no variables for all sprites.</source>
        <translation>无法观测“%1”。这个作品没有适用于所有角色的变量。</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. After &quot;%2.&quot; you can write %3.</source>
        <translation>无法观测“%1”。“%2.”后面可以写 %3。</translation>
    </message>
    <message>
        <source>%1 (clone %2)</source>
        <translation>%1（克隆体 %2）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A sprite&apos;s name, then one of its variables or something measured from it.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>potential energy</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>total energy</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>distance to %1</source>
        <translation>到 %1 的距离</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>The scripts to start from</source>
        <translation>一开始的脚本</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>%1 (needed for any marks)</source>
        <translation>%1（得分的条件）</translation>
    </message>
    <message>
        <source>%1 (marks: %2)</source>
        <translation>%1（配分：%2）</translation>
    </message>
    <message>
        <source>What is checked</source>
        <translation>检查的项目</translation>
    </message>
    <message>
        <source>A model answer</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>仔细看</translation>
    </message>
    <message>
        <source>Is it real?</source>
        <translation>这是真的吗？</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>The scripts</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>The teacher&apos;s copy, with answers</source>
        <translation>教师版，附答案</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>教学目标</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>About %1 minutes.</source>
        <translation>大约 %1 分钟。</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Why do you think so?</source>
        <translation>你为什么这样想？</translation>
    </message>
    <message>
        <source>What did you find?</source>
        <translation>你发现了什么？</translation>
    </message>
</context>
<context>
    <name>windfall::AdviceBar</name>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Progress of the experiment</source>
        <translation>实验的进度</translation>
    </message>
    <message>
        <source>Fit the closest straight line</source>
        <translation>找出最吻合的直线</translation>
    </message>
    <message>
        <source>Fit the closest parabola</source>
        <translation>找出最吻合的抛物线</translation>
    </message>
</context>
<context>
    <name>windfall::AnswerBox</name>
    <message>
        <source>Your answer</source>
        <translation>你的回答</translation>
    </message>
    <message>
        <source>Send the answer</source>
        <translation>提交回答</translation>
    </message>
</context>
<context>
    <name>windfall::AssetList</name>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>放进书包</translation>
    </message>
</context>
<context>
    <name>windfall::AuthorBar</name>
    <message>
        <source>Starter</source>
        <translation>初始作品</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Try the checks</source>
        <translation>试运行检查</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>发给学生…</translation>
    </message>
    <message>
        <source>Edit the project that learners begin with</source>
        <translation>编辑学生一开始拿到的作品</translation>
    </message>
    <message>
        <source>Edit your own solution, which learners never get</source>
        <translation>编辑你自己的解答，学生不会拿到</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Instructions…</source>
        <translation>题目说明…</translation>
    </message>
    <message>
        <source>Expected: %1. What happened: %2</source>
        <translation>预期：%1。实际情况：%2</translation>
    </message>
    <message>
        <source>Out of %1, the model answer gets %2 and the starter gets %3.</source>
        <translation>满分 %1 分，参考答案得 %2 分，初始作品得 %3 分。</translation>
    </message>
    <message>
        <source>Hand it out as it is?</source>
        <translation>就这样发给学生吗？</translation>
    </message>
    <message>
        <source>Hand Out Anyway</source>
        <translation>仍然发出</translation>
    </message>
    <message>
        <source>That is your own copy, with the model answer. Choose another name.</source>
        <translation>那是你自己的那一份，里面有参考答案。请换一个名称。</translation>
    </message>
    <message>
        <source>Give &quot;%1&quot; to your learners. It has no model answer.</source>
        <translation>请把“%1”发给学生，里面没有参考答案。</translation>
    </message>
    <message>
        <source>The exercise is not saved</source>
        <translation>练习没有保存成功</translation>
    </message>
    <message>
        <source>Save the Copy for Learners</source>
        <translation>保存学生版</translation>
    </message>
    <message>
        <source>The model answer passes &quot;%1&quot;.</source>
        <translation>参考答案通过了“%1”。</translation>
    </message>
    <message>
        <source>The starter passes &quot;%1&quot;.</source>
        <translation>初始作品通过了“%1”。</translation>
    </message>
    <message>
        <source>The model answer misses &quot;%1&quot;.</source>
        <translation>参考答案没有通过“%1”。</translation>
    </message>
    <message>
        <source>The starter misses &quot;%1&quot;.</source>
        <translation>初始作品没有通过“%1”。</translation>
    </message>
    <message>
        <source>Changed copies of the model answer that were marked rightly: %1 of %2.</source>
        <translation>参考答案的 %2 个变化版本中，批改正确的有 %1 个。</translation>
    </message>
    <message>
        <source>The model answer: %1</source>
        <translation>参考答案：%1</translation>
    </message>
    <message>
        <source>What learners read at first: %1</source>
        <translation>学生一开始会读到：%1</translation>
    </message>
</context>
<context>
    <name>windfall::BackpackPanel</name>
    <message>
        <source>Backpack</source>
        <translation>书包</translation>
    </message>
    <message>
        <source>Backpack: keep things for other projects</source>
        <translation>书包：把东西留给别的作品用</translation>
    </message>
    <message>
        <source>It is not in the backpack</source>
        <translation>没有放进书包</translation>
    </message>
    <message>
        <source>It is in your backpack. The button above the scripts opens that.</source>
        <translation>已放进书包。按脚本上方的按钮可以打开书包。</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>sprite</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>costume</source>
        <translation>造型</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>This cannot be taken out</source>
        <translation>这个拿不出来</translation>
    </message>
    <message>
        <source>Throw &quot;%1&quot; out of the backpack?</source>
        <translation>要把“%1”从书包丢掉吗？</translation>
    </message>
    <message>
        <source>Undo cannot bring it back. Projects that have it keep it.</source>
        <translation>“撤销”无法把它找回来。已经用了它的作品不受影响。</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>丢掉</translation>
    </message>
    <message>
        <source>Add to the Project</source>
        <translation>加入作品</translation>
    </message>
    <message>
        <source>Throw Away…</source>
        <translation>丢掉…</translation>
    </message>
    <message>
        <source>This is your backpack. Drag scripts, sprites, costumes and sounds here, to use them in other projects.</source>
        <translation>这是你的书包。把脚本、角色、造型和声音拖动到这里，就能用在别的作品。</translation>
    </message>
</context>
<context>
    <name>windfall::BlockCommands</name>
    <message>
        <source>Add Blocks</source>
        <translation>添加积木</translation>
    </message>
    <message>
        <source>Delete Block</source>
        <translation>删除积木</translation>
    </message>
    <message>
        <source>Cut Blocks</source>
        <translation>剪切积木</translation>
    </message>
    <message>
        <source>Copy Blocks</source>
        <translation>复制积木到剪贴板</translation>
    </message>
    <message>
        <source>Paste Blocks</source>
        <translation>粘贴积木</translation>
    </message>
    <message>
        <source>Duplicate Blocks</source>
        <translation>复制积木</translation>
    </message>
    <message>
        <source>Insert Block…</source>
        <translation>插入积木…</translation>
    </message>
    <message>
        <source>Edit Blocks with the Keyboard</source>
        <translation>用键盘编辑积木</translation>
    </message>
    <message>
        <source>Clean Up Blocks</source>
        <translation>整理积木</translation>
    </message>
    <message>
        <source>Find Blocks…</source>
        <translation>查找积木…</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>转到定义</translation>
    </message>
    <message>
        <source>List Uses</source>
        <translation>列出用到的地方</translation>
    </message>
    <message>
        <source>What Does This Block Do?</source>
        <translation>这块积木有什么用？</translation>
    </message>
    <message>
        <source>Zoom In on Blocks</source>
        <translation>放大积木</translation>
    </message>
    <message>
        <source>Zoom Out from Blocks</source>
        <translation>缩小积木</translation>
    </message>
    <message>
        <source>Normal Block Size</source>
        <translation>积木恢复正常大小</translation>
    </message>
    <message>
        <source>Show All Scripts</source>
        <translation>显示全部脚本</translation>
    </message>
    <message>
        <source>First choose a variable, a list, a message or one of your own blocks.</source>
        <translation>请先选择一个变量、列表、消息或自制积木。</translation>
    </message>
    <message>
        <source>Delete Comment</source>
        <translation>删除注释</translation>
    </message>
    <message>
        <source>Delete all of this sprite&apos;s blocks?</source>
        <translation>要删除这个角色的全部积木吗？</translation>
    </message>
    <message>
        <source>Undo brings them back.</source>
        <translation>点“撤销”可以找回来。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Copy All Scripts</source>
        <translation>复制全部脚本到剪贴板</translation>
    </message>
    <message>
        <source>Add Comment</source>
        <translation>添加注释</translation>
    </message>
    <message>
        <source>Delete %1 Blocks</source>
        <translation>删除 %1 块积木</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Edit Comment</source>
        <translation>编辑注释</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>Save Script as Picture…</source>
        <translation>将脚本保存为图片…</translation>
    </message>
    <message>
        <source>Switch To</source>
        <translation>换成</translation>
    </message>
    <message>
        <source>Edit Block…</source>
        <translation>编辑积木…</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>放进书包</translation>
    </message>
</context>
<context>
    <name>windfall::BlockDrag</name>
    <message>
        <source>Move Blocks</source>
        <translation>移动积木</translation>
    </message>
    <message>
        <source>Add Blocks</source>
        <translation>添加积木</translation>
    </message>
</context>
<context>
    <name>windfall::BlockView</name>
    <message>
        <source>inside: %1</source>
        <translation>在“%1”里面</translation>
    </message>
    <message>
        <source>else part of: %1</source>
        <translation>“%1”的“否则”部分</translation>
    </message>
    <message>
        <source>empty slot in: %1</source>
        <translation>“%1”的空位</translation>
    </message>
    <message>
        <source>%1, in: %2</source>
        <translation>%1，在“%2”里</translation>
    </message>
    <message>
        <source>Windfall could not read this line, so it does nothing. %1</source>
        <translation>Windfall 无法识别这一行，所以它不起作用。%1</translation>
    </message>
    <message>
        <source>Windfall does not have this block. It does nothing here, but stays in your project.</source>
        <translation>Windfall 没有这块积木。它在这里不起作用，但会留在你的作品里。</translation>
    </message>
</context>
<context>
    <name>windfall::CategoryStrip</name>
    <message>
        <source>Kinds of blocks</source>
        <translation>积木分类</translation>
    </message>
    <message>
        <source>Add more blocks</source>
        <translation>添加更多积木</translation>
    </message>
    <message>
        <source>Add Extension</source>
        <translation>添加扩展</translation>
    </message>
    <message>
        <source>Fold the blocks away, or bring them back</source>
        <translation>收起或展开积木区</translation>
    </message>
</context>
<context>
    <name>windfall::ChoiceMenu</name>
    <message>
        <source>Type to search</source>
        <translation>输入文字来搜索</translation>
    </message>
    <message>
        <source>New message…</source>
        <translation>新消息…</translation>
    </message>
</context>
<context>
    <name>windfall::ClassList</name>
    <message>
        <source>The class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>没交</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>其他文件</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>没做到：%1</translation>
    </message>
    <message>
        <source>Could not be checked</source>
        <translation>无法检查</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A heading, and how many are under it.</extracomment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>windfall::ClassMarking</name>
    <message>
        <source>Choose the folder or zip that holds your learners&apos; projects.</source>
        <translation>请选择存放学生作品的文件夹或压缩包。</translation>
    </message>
</context>
<context>
    <name>windfall::Classroom</name>
    <message>
        <source>Your earlier work on this exercise is damaged, so you begin again. %1</source>
        <translation>你之前在这个练习里做的内容已损坏，所以要重新开始。%1</translation>
    </message>
    <message>
        <source>This exercise has no checks. Ask your teacher for a new copy.</source>
        <translation>这个练习没有任何检查。请向老师重新要一份。</translation>
    </message>
    <message>
        <source>This exercise is open in another window. Carry on there, or close that one first.</source>
        <translation>这个练习已经在另一个窗口打开。请在那里继续，或先关闭那个窗口。</translation>
    </message>
    <message>
        <source>There is no exercise called &quot;%1&quot;.</source>
        <translation>找不到名为“%1”的练习。</translation>
    </message>
    <message>
        <source>Its exercise could not be opened, so it cannot be checked here.</source>
        <translation>它的练习打不开，所以无法在这里检查。</translation>
    </message>
</context>
<context>
    <name>windfall::ClassroomController</name>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>课堂</translation>
    </message>
    <message>
        <source>Exercises…</source>
        <translation>练习…</translation>
    </message>
    <message>
        <source>Open an Exercise…</source>
        <translation>打开练习…</translation>
    </message>
    <message>
        <source>Check My Work</source>
        <translation>检查我的作品</translation>
    </message>
    <message>
        <source>Save to Hand In…</source>
        <translation>保存作业…</translation>
    </message>
    <message>
        <source>Start This Exercise Again…</source>
        <translation>重做这个练习…</translation>
    </message>
    <message>
        <source>Make an Exercise from This Project</source>
        <translation>用这个作品出一道练习</translation>
    </message>
    <message>
        <source>Mark a Class…</source>
        <translation>批改全班作业…</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>This is the check&apos;s own run. The green flag brings yours back.</source>
        <translation>这是检查时的运行过程。点绿旗就会回到你自己的。</translation>
    </message>
    <message>
        <source>Your work is not being kept</source>
        <translation>你的进度没有保存下来</translation>
    </message>
    <message>
        <source>Open an Exercise</source>
        <translation>打开练习</translation>
    </message>
    <message>
        <source>Start this exercise again?</source>
        <translation>要重做这个练习吗？</translation>
    </message>
    <message>
        <source>Your blocks for it will be thrown away.</source>
        <translation>你在这个练习里拼的积木会被清除。</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>&quot;Mark a Class&quot; in the Classroom menu brings the marks back.</source>
        <translation>在“课堂”菜单里选“批改全班作业”，可以回到成绩。</translation>
    </message>
    <message>
        <source>Change Who Is Working…</source>
        <translation>换人使用…</translation>
    </message>
    <message>
        <source>Adapt a Bundled Exercise…</source>
        <translation>改编内置练习…</translation>
    </message>
    <message>
        <source>Teacher&apos;s Restore Points…</source>
        <translation>教师的还原点…</translation>
    </message>
    <message>
        <source>Teacher&apos;s Password…</source>
        <translation>教师密码…</translation>
    </message>
    <message>
        <source>%1 is working here. Click to change that.</source>
        <translation>现在是 %1 在使用。点一下可以换人。</translation>
    </message>
    <message>
        <source>Save a Worksheet…</source>
        <translation>保存学习单…</translation>
    </message>
    <message>
        <source>Save a Worksheet with Answers…</source>
        <translation>保存附答案的学习单…</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>保存学习单</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>%1, with answers</source>
        <translation>%1（附答案）</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. Open it in a browser to print it.</source>
        <translation>已保存“%1”。用浏览器打开就能打印。</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>windfall::CoachPanel</name>
    <message>
        <source>What went wrong?</source>
        <translation>哪里出错了？</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>给我看看</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>再看一次</translation>
    </message>
    <message>
        <source>Open the lab at the frame that went wrong</source>
        <translation>打开实验室，跳到出错的那一帧</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The coach ran your project and found none of the mistakes that it knows. If something still looks wrong, open the Lab and go through it frame by frame.</source>
        <translation>教练运行了你的作品，没有发现它认得的错误。如果看起来还是不对，请打开实验室，一帧一帧地看。</translation>
    </message>
    <message>
        <source>Next (%1 of %2)</source>
        <translation>下一个（%1 / %2）</translation>
    </message>
</context>
<context>
    <name>windfall::CodeEditor</name>
    <message>
        <source>Blocks to Choose From</source>
        <translation>积木区</translation>
    </message>
    <message>
        <source>Width of the blocks to choose from</source>
        <translation>积木区的宽度</translation>
    </message>
</context>
<context>
    <name>windfall::ColourPicker</name>
    <message>
        <source>No colour</source>
        <translation>无颜色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
</context>
<context>
    <name>windfall::ColumnDialog</name>
    <message>
        <source>Import List</source>
        <translation>导入列表</translation>
    </message>
    <message>
        <source>Between the cells are</source>
        <translation>单元格之间是</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Semicolons ( ; )</source>
        <translation>分号（;）</translation>
    </message>
    <message>
        <source>Commas ( , )</source>
        <translation>逗号（,）</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Click the column that should go into the list.</source>
        <translation>点击要放进列表的那一列。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>没有</translation>
    </message>
    <message>
        <source>Each whole line becomes an item</source>
        <translation>每一整行变成一项</translation>
    </message>
</context>
<context>
    <name>windfall::CommentLayer</name>
    <message>
        <source>Delete Comment</source>
        <translation>删除注释</translation>
    </message>
    <message>
        <source>Resize Comment</source>
        <translation>调整注释大小</translation>
    </message>
    <message>
        <source>Move Comment</source>
        <translation>移动注释</translation>
    </message>
    <message>
        <source>Fold Comment</source>
        <translation>折叠注释</translation>
    </message>
    <message>
        <source>Unfold Comment</source>
        <translation>展开注释</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>写点什么…</translation>
    </message>
    <message>
        <source>Edit Comment</source>
        <translation>编辑注释</translation>
    </message>
</context>
<context>
    <name>windfall::CostumesTab</name>
    <message>
        <source>Costumes</source>
        <translation>造型</translation>
    </message>
    <message>
        <source>Choose from the library…</source>
        <translation>从素材库选择…</translation>
    </message>
    <message>
        <source>Paint a new one</source>
        <translation>自己画一个</translation>
    </message>
    <message>
        <source>Import a picture…</source>
        <translation>导入图片…</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>粘贴图片</translation>
    </message>
    <message>
        <source>Import a picture</source>
        <translation>导入图片</translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy one first.</source>
        <translation>没有可以粘贴的图片。请先复制一张。</translation>
    </message>
    <message>
        <source>Could not add the picture</source>
        <translation>无法添加图片</translation>
    </message>
    <message>
        <source>backdrop%1</source>
        <translation>背景%1</translation>
    </message>
    <message>
        <source>costume%1</source>
        <translation>造型%1</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>给我惊喜</translation>
    </message>
</context>
<context>
    <name>windfall::CourseCard</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 分（满分 %2）</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>你在这里</translation>
    </message>
    <message>
        <source>You are here: %1</source>
        <translation>你在这里：%1</translation>
    </message>
</context>
<context>
    <name>windfall::CustomBlockDialog</name>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>block name</source>
        <translation>积木名称</translation>
    </message>
    <message>
        <source>Run without screen refresh</source>
        <translation>运行时不刷新屏幕</translation>
    </message>
    <message>
        <source>Edit Block</source>
        <translation>编辑积木</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>制作新的积木</translation>
    </message>
    <message>
        <source>The block does all its work at once, without drawing the stage in between.</source>
        <translation>这块积木会一口气做完所有事，中途不刷新舞台。</translation>
    </message>
    <message>
        <source>Add an input
number or text</source>
        <translation>添加输入项
数字或文本</translation>
    </message>
    <message>
        <source>number or text</source>
        <translation>数字或文本</translation>
    </message>
    <message>
        <source>Add an input
true or false</source>
        <translation>添加输入项
布尔值</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>Add a label
more words</source>
        <translation>添加文本标签
更多文字</translation>
    </message>
    <message>
        <source>label text</source>
        <translation>文本标签</translation>
    </message>
    <message>
        <source>Give your block a name.</source>
        <translation>请给积木起个名字。</translation>
    </message>
    <message>
        <source>This sprite already has a block like that. Choose another name.</source>
        <translation>这个角色已经有同样的积木了。请换一个名字。</translation>
    </message>
    <message>
        <source>Give every input a name.</source>
        <translation>请给每个输入项起名字。</translation>
    </message>
    <message>
        <source>Two inputs are called “%1”. Give each its own name.</source>
        <translation>有两个输入项都叫“%1”。请起不同的名字。</translation>
    </message>
</context>
<context>
    <name>windfall::Deliveries</name>
    <message>
        <source>Copy Costume</source>
        <translation>复制造型</translation>
    </message>
    <message>
        <source>Copy Sound</source>
        <translation>复制声音</translation>
    </message>
</context>
<context>
    <name>windfall::Document</name>
    <message>
        <source>Move Sprite</source>
        <translation>移动角色</translation>
    </message>
</context>
<context>
    <name>windfall::Draft</name>
    <message>
        <source>It works</source>
        <translation>做对了</translation>
    </message>
    <message>
        <source>Try a loop.</source>
        <translation>试试用循环。</translation>
    </message>
    <message>
        <source>Add Checks</source>
        <translation>添加检查</translation>
    </message>
    <message>
        <source>Save the Teacher&apos;s Copy</source>
        <translation>保存教师版</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>%1 (teacher)</source>
        <translation>%1（教师版）</translation>
    </message>
    <message>
        <source>These blocks</source>
        <translation>这些积木</translation>
    </message>
</context>
<context>
    <name>windfall::ExerciseList</name>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Open one from your teacher…</source>
        <translation>打开老师给的练习…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 of %2 done. Your work is kept as you go.</source>
        <translation>已完成 %1 个，共 %2 个。进度会自动保存。</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>老师给的</translation>
    </message>
    <message>
        <source>Adapt an Exercise</source>
        <translation>改编练习</translation>
    </message>
    <message>
        <source>You get a copy to change, with its model answer and checks.</source>
        <translation>你会得到一份可以修改的副本，包含参考答案和检查。</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>第 %1 课：%2</translation>
    </message>
</context>
<context>
    <name>windfall::ExtensionDialog</name>
    <message>
        <source>Let sprites draw lines and leave stamps.</source>
        <translation>让角色画线、盖图章。</translation>
    </message>
    <message>
        <source>Play notes and drums.</source>
        <translation>演奏音符和鼓。</translation>
    </message>
    <message>
        <source>Turn things around you into keys.</source>
        <translation>把身边的东西变成按键。</translation>
    </message>
    <message>
        <source>Add More Blocks</source>
        <translation>添加更多积木</translation>
    </message>
    <message>
        <source>Which blocks would you like to add?</source>
        <translation>你想添加哪一类积木？</translation>
    </message>
</context>
<context>
    <name>windfall::FileCommands</name>
    <message>
        <source>Open a Project</source>
        <translation>打开作品</translation>
    </message>
    <message>
        <source>The project could not be opened</source>
        <translation>无法打开作品</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>已保存为“%1”</translation>
    </message>
    <message>
        <source>The project is not saved</source>
        <translation>作品没有保存成功</translation>
    </message>
    <message>
        <source>Your work is still open here.</source>
        <translation>你做的内容都还在这里。</translation>
    </message>
    <message>
        <source>Save a Picture of the Stage</source>
        <translation>将舞台保存为图片</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>要保存你的修改吗？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that will be lost if you do not save them.</source>
        <translation>“%1”有改动，不保存的话，改动就会丢失。</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Projects and exercises</source>
        <translation>作品和练习</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>文件已经变了</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that are not in this work, perhaps from another window. If you replace it, they will be lost.</source>
        <translation>“%1”里有一些这里没有的修改，可能来自另一个窗口。如果替换它，那些修改就会丢失。</translation>
    </message>
    <message>
        <source>Save as a New File…</source>
        <translation>保存为新文件…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Your work is kept, but &quot;%1&quot;, the file to hand in, does not have your latest changes.</source>
        <translation>你做的内容都还在，但作业文件“%1”里还没有你最新的修改。</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;. It opens in Scratch too.</source>
        <translation>已保存为“%1”。用 Scratch 也能打开。</translation>
    </message>
</context>
<context>
    <name>windfall::FindBar</name>
    <message>
        <source>Find blocks in all sprites</source>
        <translation>在所有角色中查找积木</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>找到 %1 处</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
</context>
<context>
    <name>windfall::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation>示例库</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新作品</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Back to My Project</source>
        <translation>回到我的作品</translation>
    </message>
    <message>
        <source>Welcome to Windfall!</source>
        <translation>欢迎来到 Windfall！</translation>
    </message>
    <message>
        <source>Snap blocks together and find out how things fall, bounce and orbit. Start with an example!</source>
        <translation>把积木拼起来，看看物体怎样下落、弹跳和绕轨道运行。先从一个示例开始吧！</translation>
    </message>
    <message>
        <source>Carry on with</source>
        <translation>接着上次做</translation>
    </message>
</context>
<context>
    <name>windfall::GifCommands</name>
    <message>
        <source>Record a GIF</source>
        <translation>录制 GIF</translation>
    </message>
    <message>
        <source>Make a GIF of What Just Happened…</source>
        <translation>把刚才的画面做成 GIF…</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>停止录制</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Click the green flag, and try again.</source>
        <translation>还没有发生任何事。先按绿旗，再试一次。</translation>
    </message>
    <message>
        <source>Recording. Play now, then click the button that counts the seconds.</source>
        <translation>正在录制。现在开始玩，然后点击正在数秒的按钮。</translation>
    </message>
</context>
<context>
    <name>windfall::GifDialog</name>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>A GIF of the Stage</source>
        <translation>舞台的 GIF</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Making it… %1%</source>
        <translation>制作中… %1%</translation>
    </message>
    <message>
        <source>Save the GIF</source>
        <translation>保存 GIF</translation>
    </message>
    <message>
        <source>Moving pictures</source>
        <translation>动态图片</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. It plays in any browser.</source>
        <translation>已保存“%1”。用任何浏览器都能播放。</translation>
    </message>
</context>
<context>
    <name>windfall::InstructionsDialog</name>
    <message>
        <source>Instructions</source>
        <translation>题目说明</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>The task in one sentence</source>
        <translation>用一句话说明任务</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Learners who use Windfall in this language read these. Where one is empty, they read yours.</source>
        <translation>用这种语言使用 Windfall 的学生会读到这些。留空的地方，他们会读到你的原文。</translation>
    </message>
    <message>
        <source>For Teachers</source>
        <translation>给老师</translation>
    </message>
    <message>
        <source>These are printed on the worksheet with answers. The copy for learners does not have them.</source>
        <translation>这些会印在附答案的学习单上。给学习者的版本没有这些内容。</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>教学目标</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Minutes that it takes</source>
        <translation>需要几分钟</translation>
    </message>
</context>
<context>
    <name>windfall::KeyPad</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>windfall::Lab</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>第 %1 次</translation>
    </message>
</context>
<context>
    <name>windfall::LabController</name>
    <message>
        <source>Lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>Lab: stop time, go back, and plot how things move</source>
        <translation>实验室：暂停时间、回到过去，把运动画成图表</translation>
    </message>
    <message>
        <source>Plot it</source>
        <translation>画成图表</translation>
    </message>
    <message>
        <source>Open the lab with the plot that says most about this example</source>
        <translation>打开实验室，看最能说明这个示例的图表</translation>
    </message>
    <message>
        <source>Something that this plot shows is gone or has another name.</source>
        <translation>这张图表要显示的某项内容不见了，或者改了名字。</translation>
    </message>
    <message>
        <source>Time is stopped. Click the play button under the stage to go on.</source>
        <translation>时间停住了。点舞台下面的播放按钮就会继续。</translation>
    </message>
</context>
<context>
    <name>windfall::LabPanel</name>
    <message>
        <source>Lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Choose what to plot</source>
        <translation>选择要画成图表的数据</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Show a dot on the stage for each frame</source>
        <translation>每一帧在舞台上留下一个点</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Show velocity and acceleration on the stage</source>
        <translation>在舞台上显示速度和加速度</translation>
    </message>
    <message>
        <source>Show more time</source>
        <translation>显示更长的时间</translation>
    </message>
    <message>
        <source>Show less time</source>
        <translation>显示更短的时间</translation>
    </message>
    <message>
        <source>Close the lab</source>
        <translation>关闭实验室</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Measure in metres and seconds, not in pixels and frames</source>
        <translation>用米和秒来测量，而不是像素和帧</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Go back to the plot against time</source>
        <translation>回到以时间为横轴的图表</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Predict, experiment, compare with real data, and save</source>
        <translation>预测、做实验、和真实数据比较，以及保存</translation>
    </message>
</context>
<context>
    <name>windfall::LearnerCommands</name>
    <message>
        <source>The exercises are still there without a name</source>
        <translation>那些练习还在，只是没有名字</translation>
    </message>
</context>
<context>
    <name>windfall::Lesson</name>
    <message>
        <source>%1, by %2</source>
        <translation>%1（%2 的作业）</translation>
    </message>
</context>
<context>
    <name>windfall::LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>给我看看</translation>
    </message>
    <message>
        <source>Save to hand in…</source>
        <translation>保存作业…</translation>
    </message>
    <message>
        <source>More exercises</source>
        <translation>更多练习</translation>
    </message>
    <message>
        <source>Open the lab at the frame that went wrong</source>
        <translation>打开实验室，跳到出错的那一帧</translation>
    </message>
    <message>
        <source>You have changed your work. Check it again first.</source>
        <translation>你的作品改过了，请先再检查一次。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Check my work</source>
        <translation>检查我的作品</translation>
    </message>
    <message>
        <source>Well done! %1 out of %1</source>
        <translation>太棒了！满分 %1 分</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <translation>通过：%1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>还没通过：%1</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 分（满分 %2）</translation>
    </message>
    <message>
        <source>This part works.</source>
        <translation>这一部分做对了。</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>预期：</translation>
    </message>
    <message>
        <source>What happened:</source>
        <translation>实际情况：</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>提示：</translation>
    </message>
    <message>
        <source>No marks count until this works.</source>
        <translation>这一项做到之前，所有分数都不算。</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Likely cause:</source>
        <translation>可能的原因：</translation>
    </message>
</context>
<context>
    <name>windfall::LibraryDialog</name>
    <message>
        <source>Nothing has that name. Try another word.</source>
        <translation>找不到这个名字。换个词试试吧。</translation>
    </message>
    <message>
        <source>Choose a sprite</source>
        <translation>选择一个角色</translation>
    </message>
    <message>
        <source>Choose a backdrop</source>
        <translation>选择一个背景</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>选择一个声音</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>windfall::ListMonitor</name>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>长度 %1</translation>
    </message>
    <message>
        <source>Resize List</source>
        <translation>调整列表大小</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Import List</source>
        <translation>导入列表</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Add List Item</source>
        <translation>添加列表项</translation>
    </message>
    <message>
        <source>Delete List Item</source>
        <translation>删除列表项</translation>
    </message>
    <message>
        <source>List item</source>
        <translation>列表项</translation>
    </message>
    <message>
        <source>Delete this item</source>
        <translation>删除这一项</translation>
    </message>
    <message>
        <source>Change List Item</source>
        <translation>修改列表项</translation>
    </message>
</context>
<context>
    <name>windfall::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The manual does not have that word. Try another.</source>
        <translation>手册里没有这个词。换一个试试。</translation>
    </message>
</context>
<context>
    <name>windfall::MarkingWindow</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Mark a Class</source>
        <translation>批改全班作业</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件选择…</translation>
    </message>
    <message>
        <source>Mark a zip or files…</source>
        <translation>批改压缩包或文件…</translation>
    </message>
    <message>
        <source>Mark a folder…</source>
        <translation>批改文件夹…</translation>
    </message>
    <message>
        <source>Choose What to Mark</source>
        <translation>选择要批改的作业</translation>
    </message>
    <message>
        <source>Choose the Folder to Mark</source>
        <translation>选择要批改的文件夹</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Choose the Exercise</source>
        <translation>选择练习</translation>
    </message>
    <message>
        <source>The exercise could not be opened</source>
        <translation>无法打开练习</translation>
    </message>
    <message>
        <source>There is nothing to mark</source>
        <translation>没有可以批改的作业</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>已保存为“%1”</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Your changes to the marks are not being kept</source>
        <translation>你对分数的修改没有被保留</translation>
    </message>
    <message>
        <source>Save the gradebook before you close Windfall.</source>
        <translation>关闭 Windfall 之前，请先保存成绩册。</translation>
    </message>
    <message>
        <source>A list of the class&apos;s names, as CSV. It shows who is missing.</source>
        <translation>全班的名单，CSV 格式。用来看出谁没交。</translation>
    </message>
    <message>
        <source>Choose the Roster</source>
        <translation>选择名单</translation>
    </message>
    <message>
        <source>Choose the exercise, above.</source>
        <translation>在上面选择练习。</translation>
    </message>
    <message>
        <source>Choose the folder with your learners&apos; projects, or drop here the zip from Moodle, Canvas, Teams or Google Classroom.</source>
        <translation>选择放着学生作品的文件夹，或把 Moodle、Canvas、Teams 或 Google Classroom 的 zip 拖到这里。</translation>
    </message>
    <message>
        <source>Add a roster if you want to see who is missing.</source>
        <translation>想知道谁没交，可以再加上名单。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Lowest mark first</source>
        <translation>分数低的在前</translation>
    </message>
    <message>
        <source>Grouped by miss</source>
        <translation>按没做到的项目分组</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>重新批改</translation>
    </message>
    <message>
        <source>The language of the files&apos; names</source>
        <translation>文件名称的语言</translation>
    </message>
    <message>
        <source>Odd letters in the names? Choose a language</source>
        <translation>名字是乱码吗？请选择语言</translation>
    </message>
    <message>
        <source>Names in Traditional Chinese</source>
        <translation>名字是繁体中文</translation>
    </message>
    <message>
        <source>Names in Simplified Chinese</source>
        <translation>名字是简体中文</translation>
    </message>
    <message>
        <source>Names in Japanese</source>
        <translation>名字是日文</translation>
    </message>
    <message>
        <source>Names in Korean</source>
        <translation>名字是韩文</translation>
    </message>
    <message>
        <source>Names in a western European language</source>
        <translation>名字是西欧语言</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>成绩册</translation>
    </message>
    <message>
        <source>Save a row for each learner, for a spreadsheet</source>
        <translation>每位学生存成一行，供电子表格使用</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>Save a page for each learner, in a zip</source>
        <translation>每位学生存成一页，放在一个 zip 里</translation>
    </message>
    <message>
        <source>Zips</source>
        <translation>Zip 文件</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Save one page with what the checks found in every file</source>
        <translation>把每个文件的检查结果存成一页</translation>
    </message>
    <message>
        <source>File list</source>
        <translation>文件清单</translation>
    </message>
    <message>
        <source>Save a row for each file, with the marks of the checks</source>
        <translation>每个文件存成一行，附上检查给的分数</translation>
    </message>
    <message>
        <source>The roster could not be opened</source>
        <translation>无法打开名单</translation>
    </message>
    <message>
        <source>Roster…</source>
        <translation>名单…</translation>
    </message>
    <message>
        <source>Roster (%1)…</source>
        <translation>名单（%1）…</translation>
    </message>
    <message>
        <source>Marking file %1 of %2…</source>
        <translation>正在批改第 %1 个文件，共 %2 个…</translation>
    </message>
    <message>
        <source>Stopped after file %1 of %2.</source>
        <translation>在第 %1 个文件后停止，共 %2 个。</translation>
    </message>
    <message>
        <source>Handed in: %1. Full marks: %2. To look at: %3.</source>
        <translation>已交：%1。满分：%2。需要查看：%3。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>没交：%1。</translation>
    </message>
    <message>
        <source>There is nothing to save</source>
        <translation>没有东西可以保存</translation>
    </message>
    <message>
        <source>By learner</source>
        <translation>按学生</translation>
    </message>
</context>
<context>
    <name>windfall::MonitorView</name>
    <message>
        <source>Move Monitor</source>
        <translation>移动显示框</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Hide Monitor</source>
        <translation>隐藏显示框</translation>
    </message>
</context>
<context>
    <name>windfall::MoreMenu</name>
    <message>
        <source>Find out</source>
        <translation>探究</translation>
    </message>
    <message>
        <source>Sketch What You Expect</source>
        <translation>画出你的预测</translation>
    </message>
    <message>
        <source>Plot Against</source>
        <translation>选择横轴</translation>
    </message>
    <message>
        <source>Experiment…</source>
        <translation>实验…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Keep This Run</source>
        <translation>保留这次运行</translation>
    </message>
    <message>
        <source>The lab keeps %1 runs. Remove one first.</source>
        <translation>实验室最多保留 %1 次运行。请先移除一个。</translation>
    </message>
    <message>
        <source>Start Kept Runs at the Same Place</source>
        <translation>让保留的运行从同一处开始</translation>
    </message>
    <message>
        <source>Open Real Data…</source>
        <translation>打开真实数据…</translation>
    </message>
    <message>
        <source>Paste Real Data</source>
        <translation>粘贴真实数据</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Lab Report…</source>
        <translation>实验报告…</translation>
    </message>
    <message>
        <source>Picture (PNG)…</source>
        <translation>图片 (PNG)…</translation>
    </message>
    <message>
        <source>Table for a Spreadsheet (CSV)…</source>
        <translation>电子表格 (CSV)…</translation>
    </message>
</context>
<context>
    <name>windfall::NameDialog</name>
    <message>
        <source>For all sprites</source>
        <translation>适用于所有角色</translation>
    </message>
    <message>
        <source>For this sprite only</source>
        <translation>仅适用于当前角色</translation>
    </message>
</context>
<context>
    <name>windfall::NotesPanel</name>
    <message>
        <source>Close the notes</source>
        <translation>关闭说明</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>仔细看</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Is it real?</source>
        <translation>这是真的吗？</translation>
    </message>
    <message>
        <source>What is true to nature in this method, what is a trick, and when to use it</source>
        <translation>这个方法哪里符合自然、哪里是技巧，以及什么时候适合用</translation>
    </message>
    <message>
        <source>True to nature</source>
        <translation>符合自然的地方</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>用了什么技巧</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>什么时候用</translation>
    </message>
    <message>
        <source>Back to the notes</source>
        <translation>回到说明</translation>
    </message>
</context>
<context>
    <name>windfall::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>关闭这条提示</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>……还有 %1 条。</translation>
    </message>
</context>
<context>
    <name>windfall::PaletteView</name>
    <message>
        <source>Blocks to choose from</source>
        <translation>可以选用的积木</translation>
    </message>
    <message>
        <source>Show on the stage</source>
        <translation>在舞台上显示</translation>
    </message>
    <message>
        <source>Show on Stage</source>
        <translation>在舞台上显示</translation>
    </message>
    <message>
        <source>Hide from Stage</source>
        <translation>从舞台上隐藏</translation>
    </message>
</context>
<context>
    <name>windfall::PlotLegend</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Stop plotting %1</source>
        <translation>不再绘制“%1”</translation>
    </message>
    <message>
        <source>Keep this run to compare others with</source>
        <translation>保留这次运行，用来和以后的对比</translation>
    </message>
    <message>
        <source>Name of the run</source>
        <translation>这次运行的名称</translation>
    </message>
    <message>
        <source>%1. Click to rename it.</source>
        <translation>%1。点一下可以改名。</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;?</source>
        <translation>要移除“%1”吗？</translation>
    </message>
    <message>
        <source>Undo cannot bring it back.</source>
        <translation>移除后无法撤销。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>The lab keeps %1 runs. Remove one first.</source>
        <translation>实验室最多保留 %1 次运行。请先移除一个。</translation>
    </message>
    <message>
        <source>Change the sketch</source>
        <translation>修改预测</translation>
    </message>
    <message>
        <source>Move the dots by dragging</source>
        <translation>用拖动移动圆点</translation>
    </message>
    <message>
        <source>Show the table, and choose its columns</source>
        <translation>显示表格并选择各列</translation>
    </message>
    <message>
        <source>Run the experiment</source>
        <translation>开始实验</translation>
    </message>
    <message>
        <source>Change the experiment</source>
        <translation>修改实验</translation>
    </message>
    <message>
        <source>Set the mass and the gravity</source>
        <translation>设置质量和重力</translation>
    </message>
</context>
<context>
    <name>windfall::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Click Plot to choose what to show.</source>
        <translation>点“图表”选择要显示什么。</translation>
    </message>
    <message>
        <source>Click a sprite in the list or on the stage, or a variable, to plot it.</source>
        <translation>点击列表里或舞台上的角色，或是变量，就能画出它的图。</translation>
    </message>
</context>
<context>
    <name>windfall::ProjectNotices</name>
    <message>
        <source>Things to know about this project</source>
        <translation>这个作品的注意事项</translation>
    </message>
    <message>
        <source>Something went wrong in a script</source>
        <translation>有个脚本出了问题</translation>
    </message>
</context>
<context>
    <name>windfall::QuickInsert</name>
    <message>
        <source>Add Blocks</source>
        <translation>添加积木</translation>
    </message>
    <message>
        <source>Type a block&apos;s name, such as “move 20”</source>
        <translation>输入积木的名称，比如“移动 20”</translation>
    </message>
    <message>
        <source>No block has that name.</source>
        <translation>没有叫这个名字的积木。</translation>
    </message>
</context>
<context>
    <name>windfall::ReadingBand</name>
    <message>
        <source>Height of the notes or the task</source>
        <translation>说明或任务的高度</translation>
    </message>
</context>
<context>
    <name>windfall::RecordDialog</name>
    <message>
        <source>Listen</source>
        <translation>试听</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Record a sound</source>
        <translation>录制声音</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Record again</source>
        <translation>重新录制</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>正在录制…</translation>
    </message>
    <message>
        <source>To keep only a part, drag across the wave.</source>
        <translation>如果只想保留一部分，请在波形上拖动。</translation>
    </message>
    <message>
        <source>Press Record, and then make your sound.</source>
        <translation>点击“录制”，然后发出声音。</translation>
    </message>
    <message>
        <source>Recording… %1</source>
        <translation>正在录制… %1</translation>
    </message>
    <message>
        <source>The microphone is not working. Check that it is plugged in and switched on, and try again.</source>
        <translation>麦克风没有反应。请检查它是否插好并已打开，然后重试。</translation>
    </message>
</context>
<context>
    <name>windfall::RestoreCommands</name>
    <message>
        <source>Restore points are not being kept</source>
        <translation>目前无法保存还原点</translation>
    </message>
    <message>
        <source>Your work is still open here. Save it often, with Ctrl+S.</source>
        <translation>你做的内容都还在这里。记得常按 Ctrl+S 保存。</translation>
    </message>
    <message>
        <source>Your work is safe</source>
        <translation>你做的内容还在</translation>
    </message>
    <message>
        <source>Windfall closed before &quot;%1&quot; was saved, but it kept a copy (%2).

You can also find it later, under File &gt; Restore Points.</source>
        <translation>“%1”还没保存，Windfall 就关闭了，不过留下了一份副本（%2）。

以后也可以在“文件 &gt; 还原点”里找到它。</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>把它找回来</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂时不用</translation>
    </message>
    <message>
        <source>Your work is back. Save it to keep it.</source>
        <translation>你做的内容回来了。记得保存。</translation>
    </message>
    <message>
        <source>The restore point could not be opened</source>
        <translation>无法打开这个还原点</translation>
    </message>
    <message>
        <source>Try an older one, under File &gt; Restore Points.</source>
        <translation>请到“文件 &gt; 还原点”试试较早的一个。</translation>
    </message>
    <message>
        <source>Windfall closed before a teacher saved the exercise &quot;%1&quot;, but it kept a copy (%2).

The teacher can also find it later, under Classroom &gt; Teacher&apos;s Restore Points.</source>
        <extracomment>%2 is a time such as &quot;Today, 14:05&quot;.</extracomment>
        <translation>老师还没保存练习“%1”，Windfall 就关闭了，不过它留了一份副本（%2）。

老师之后也可以在“课堂 &gt; 教师的还原点”找到它。</translation>
    </message>
    <message>
        <source>A teacher&apos;s work is safe</source>
        <translation>老师的成果还在</translation>
    </message>
    <message>
        <source>I Am the Teacher</source>
        <translation>我是老师</translation>
    </message>
</context>
<context>
    <name>windfall::RestoreList</name>
    <message>
        <source>Restore Points</source>
        <translation>还原点</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>There are none yet. Windfall keeps a copy by itself, soon after you change something.</source>
        <translation>目前还没有。你做了修改之后，Windfall 很快就会自动留下一份副本。</translation>
    </message>
    <message>
        <source>Windfall keeps copies of your work as you go. Pick one to go back to. Your saved files stay as they are.</source>
        <translation>你一边做，Windfall 一边留下副本。选一个就能回到那个时候。你保存过的文件不会被改动。</translation>
    </message>
    <message>
        <source>My project</source>
        <translation>我的作品</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>今天 %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>昨天 %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>%1 is a date and %2 a time.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>windfall::ReviewPane</name>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Previous learner (Page Up)</source>
        <translation>上一位学生（Page Up）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一位</translation>
    </message>
    <message>
        <source>Next learner (Page Down)</source>
        <translation>下一位学生（Page Down）</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Type your own mark. Empty it to go back to that of the checks.</source>
        <translation>输入你要给的分数。清空就会回到检查给的分数。</translation>
    </message>
    <message>
        <source>A comment for the learner</source>
        <translation>给学生的评语</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>满分 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was marked as %2.</source>
        <translation>“%1”被当作 %2 来批改。</translation>
    </message>
    <message>
        <source>Also handed in:</source>
        <translation>另外还交了：</translation>
    </message>
    <message>
        <source>Watch this check&apos;s run</source>
        <translation>观看这项检查的运行过程</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>预期：</translation>
    </message>
    <message>
        <source>Type 0 to %1</source>
        <translation>请输入 0 到 %1</translation>
    </message>
</context>
<context>
    <name>windfall::RunViewer</name>
    <message>
        <source>The check&apos;s run</source>
        <translation>检查的运行过程</translation>
    </message>
    <message>
        <source>The check&apos;s own run of this project. A click pauses it.</source>
        <translation>检查自己运行这个作品的过程。点一下可以暂停。</translation>
    </message>
</context>
<context>
    <name>windfall::ScriptViewer</name>
    <message>
        <source>The learner&apos;s scripts</source>
        <translation>学生的脚本</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>More scripts: %1. The editor shows them all.</source>
        <translation>还有 %1 段脚本。编辑器会显示全部。</translation>
    </message>
    <message>
        <source>There are no scripts.</source>
        <translation>没有任何脚本。</translation>
    </message>
</context>
<context>
    <name>windfall::SignatureEditor</name>
    <message>
        <source>Move this part left</source>
        <translation>把这一部分向左移</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>移除这一部分</translation>
    </message>
    <message>
        <source>Move this part right</source>
        <translation>把这一部分向右移</translation>
    </message>
    <message>
        <source>Words on the block</source>
        <translation>积木上的文字</translation>
    </message>
    <message>
        <source>Name of the input</source>
        <translation>输入项的名称</translation>
    </message>
</context>
<context>
    <name>windfall::SliderRangeDialog</name>
    <message>
        <source>Slider Range</source>
        <translation>滑杆范围</translation>
    </message>
    <message>
        <source>Smallest number</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Largest number</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>For smaller steps, write a decimal point: 10.0</source>
        <translation>想调得更细，请加上小数点：10.0</translation>
    </message>
</context>
<context>
    <name>windfall::SoundEditor</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Keep only the selected part</source>
        <translation>只保留选中的部分</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>剪掉</translation>
    </message>
    <message>
        <source>Remove the selected part</source>
        <translation>去掉选中的部分</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>响一点</translation>
    </message>
    <message>
        <source>Make it louder</source>
        <translation>让声音变大</translation>
    </message>
    <message>
        <source>Softer</source>
        <translation>轻一点</translation>
    </message>
    <message>
        <source>Make it softer</source>
        <translation>让声音变小</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>快一点</translation>
    </message>
    <message>
        <source>Make it faster and higher</source>
        <translation>让声音变快、变高</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>慢一点</translation>
    </message>
    <message>
        <source>Make it slower and lower</source>
        <translation>让声音变慢、变低</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>渐强</translation>
    </message>
    <message>
        <source>Make it start in silence and grow</source>
        <translation>让声音从无声逐渐变大</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>渐弱</translation>
    </message>
    <message>
        <source>Make it die away</source>
        <translation>让声音逐渐消失</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Make it go backwards</source>
        <translation>让声音倒着播放</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>回声</translation>
    </message>
    <message>
        <source>Add an echo</source>
        <translation>加上回声</translation>
    </message>
    <message>
        <source>Sound name</source>
        <translation>声音名称</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The sound would be too long</source>
        <translation>声音会变得太长</translation>
    </message>
    <message>
        <source>Trim it first, and then try again.</source>
        <translation>请先裁剪，然后重试。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>This sound cannot be played: %1. You can delete it and add it again.</source>
        <translation>无法播放这个声音：%1。你可以删除它，再重新添加。</translation>
    </message>
    <message>
        <source>The tools change only the selected part.</source>
        <translation>工具只会改变选中的部分。</translation>
    </message>
    <message>
        <source>Drag across the wave to select a part.</source>
        <translation>在波形上拖动，可以选中一部分。</translation>
    </message>
    <message>
        <source>Scratch may refuse this sound&apos;s file. Use any tool once to mend that.</source>
        <translation>Scratch 可能不接受这个声音的文件。使用任何一个工具一次就能修好。</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Make it silent</source>
        <translation>让它没有声音</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Make it sound like a robot</source>
        <translation>让它听起来像机器人</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Copy to a new sound</source>
        <translation>复制成新声音</translation>
    </message>
    <message>
        <source>Copied. Paste puts it in place of the selected part, or at the end.</source>
        <translation>已复制。粘贴时会取代选取的部分，或是接在最后面。</translation>
    </message>
    <message>
        <source>There is no sound to paste. Copy one here first.</source>
        <translation>没有可以粘贴的声音。请先在这里复制一段。</translation>
    </message>
</context>
<context>
    <name>windfall::SoundsTab</name>
    <message>
        <source>sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>“%1” cannot be added: %2.</source>
        <translation>无法添加“%1”：%2。</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Choose a sound…</source>
        <translation>选择一个声音…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>录制…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>No sounds yet</source>
        <translation>还没有声音</translation>
    </message>
    <message>
        <source>You can also drop a WAV or MP3 file here.</source>
        <translation>也可以把 WAV 或 MP3 文件拖到这里。</translation>
    </message>
    <message>
        <source>Duplicate sound</source>
        <translation>复制声音</translation>
    </message>
    <message>
        <source>Delete sound</source>
        <translation>删除声音</translation>
    </message>
    <message>
        <source>Move sound</source>
        <translation>移动声音</translation>
    </message>
    <message>
        <source>Rename sound</source>
        <translation>重命名声音</translation>
    </message>
    <message>
        <source>Import sound</source>
        <translation>导入声音</translation>
    </message>
    <message>
        <source>A sound was not added</source>
        <translation>有 1 个声音没有添加成功</translation>
    </message>
    <message>
        <source>%1 sounds were not added</source>
        <translation>有 %1 个声音没有添加成功</translation>
    </message>
    <message>
        <source>Try a WAV or MP3 file that is shorter than 20 minutes.</source>
        <translation>请换一个不到 20 分钟的 WAV 或 MP3 文件。</translation>
    </message>
    <message>
        <source>Import sounds</source>
        <translation>导入声音</translation>
    </message>
    <message>
        <source>Add sound</source>
        <translation>添加声音</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>Record sound</source>
        <translation>录制声音</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>给我惊喜</translation>
    </message>
    <message>
        <source>Copy to a new sound</source>
        <translation>复制成新声音</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteChooser</name>
    <message>
        <source>Click the sprites to take from &quot;%1&quot;</source>
        <translation>点击要从“%1”拿过来的角色</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>已拿取</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteCommands</name>
    <message>
        <source>Add Sprite</source>
        <translation>添加角色</translation>
    </message>
    <message>
        <source>The sprite could not be added</source>
        <translation>无法添加角色</translation>
    </message>
    <message>
        <source>Sprite1</source>
        <translation>角色1</translation>
    </message>
    <message>
        <source>costume1</source>
        <translation>造型1</translation>
    </message>
    <message>
        <source>Import a Sprite</source>
        <translation>导入角色</translation>
    </message>
    <message>
        <source>Import Sprite</source>
        <translation>导入角色</translation>
    </message>
    <message>
        <source>Some of the sprite was damaged</source>
        <translation>这个角色有一部分已损坏</translation>
    </message>
    <message>
        <source>Add Backdrop</source>
        <translation>添加背景</translation>
    </message>
    <message>
        <source>The backdrop could not be added</source>
        <translation>无法添加背景</translation>
    </message>
    <message>
        <source>backdrop1</source>
        <translation>背景1</translation>
    </message>
    <message>
        <source>Import a Backdrop</source>
        <translation>导入背景</translation>
    </message>
    <message>
        <source>Duplicate Sprite</source>
        <translation>复制角色</translation>
    </message>
    <message>
        <source>Delete Sprite</source>
        <translation>删除角色</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is deleted. Undo brings it back.</source>
        <translation>已删除“%1”。点“撤销”可以找回来。</translation>
    </message>
    <message>
        <source>Export Sprite</source>
        <translation>导出角色</translation>
    </message>
    <message>
        <source>The sprite could not be exported</source>
        <translation>无法导出角色</translation>
    </message>
    <message>
        <source>Reorder Sprites</source>
        <translation>调整角色顺序</translation>
    </message>
    <message>
        <source>Sprites and pictures</source>
        <translation>角色和图片</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Take a Sprite from a Project</source>
        <translation>从作品拿一个角色</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>作品</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no sprites, only a stage.</source>
        <translation>“%1”里没有角色，只有舞台。</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteFields</name>
    <message>
        <source>Sprite name</source>
        <translation>角色名称</translation>
    </message>
    <message>
        <source>Rename Sprite</source>
        <translation>重命名角色</translation>
    </message>
    <message>
        <source>Show or hide the sprite</source>
        <translation>显示或隐藏角色</translation>
    </message>
    <message>
        <source>Show or Hide Sprite</source>
        <translation>显示或隐藏角色</translation>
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
        <translation>大小</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Change Sprite</source>
        <translation>修改角色</translation>
    </message>
    <message>
        <source>How the sprite turns</source>
        <translation>角色的旋转方式</translation>
    </message>
    <message>
        <source>Change Rotation Style</source>
        <translation>更改旋转方式</translation>
    </message>
    <message>
        <source>All Around</source>
        <translation>任意旋转</translation>
    </message>
    <message>
        <source>Left and Right Only</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Do Not Turn</source>
        <translation>不可旋转</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
</context>
<context>
    <name>windfall::SpritePane</name>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Delete Sprite</source>
        <translation>删除角色</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Add a sprite</source>
        <translation>添加角色</translation>
    </message>
    <message>
        <source>Choose a Sprite…</source>
        <translation>选择一个角色…</translation>
    </message>
    <message>
        <source>Paint a Sprite</source>
        <translation>绘制角色</translation>
    </message>
    <message>
        <source>Import a Sprite…</source>
        <translation>导入角色…</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>Add a backdrop</source>
        <translation>添加背景</translation>
    </message>
    <message>
        <source>Choose a Backdrop…</source>
        <translation>选择一个背景…</translation>
    </message>
    <message>
        <source>Paint a Backdrop</source>
        <translation>绘制背景</translation>
    </message>
    <message>
        <source>Import a Backdrop…</source>
        <translation>导入背景…</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>放进书包</translation>
    </message>
    <message>
        <source>Surprise Me</source>
        <translation>给我惊喜</translation>
    </message>
    <message>
        <source>Take One from Another Project…</source>
        <translation>从别的作品拿一个…</translation>
    </message>
    <message>
        <source>Add sprites, or change this one&apos;s name, place and size</source>
        <translation>添加角色，或是修改这个角色的名称、位置和尺寸</translation>
    </message>
</context>
<context>
    <name>windfall::StageDropper</name>
    <message>
        <source>Stage. Move with the arrow keys, and press Enter to take the colour.</source>
        <translation>舞台。用方向键移动，按回车键吸取颜色。</translation>
    </message>
    <message>
        <source>Pick a colour from the stage</source>
        <translation>从舞台上吸取颜色</translation>
    </message>
    <message>
        <source>Pick from the stage</source>
        <translation>从舞台吸取</translation>
    </message>
</context>
<context>
    <name>windfall::StagePanel</name>
    <message>
        <source>Go</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Turbo Mode</source>
        <translation>加速模式</translation>
    </message>
    <message>
        <source>Turbo mode: run scripts as fast as the computer can</source>
        <translation>加速模式：以电脑最快的速度运行脚本</translation>
    </message>
    <message>
        <source>Small Stage</source>
        <translation>小舞台</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全屏</translation>
    </message>
</context>
<context>
    <name>windfall::StageView</name>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
</context>
<context>
    <name>windfall::StepEditor</name>
    <message>
        <source>The block that this step points at</source>
        <translation>这个步骤指向的积木</translation>
    </message>
    <message>
        <source>Points at no block</source>
        <translation>不指向积木</translation>
    </message>
    <message>
        <source>What ticks this step off</source>
        <translation>这一步怎样才算完成</translation>
    </message>
    <message>
        <source>Done by reading it</source>
        <translation>读过就完成</translation>
    </message>
    <message>
        <source>Done by adding blocks</source>
        <translation>加入积木就完成</translation>
    </message>
    <message>
        <source>Done by watching a run</source>
        <translation>看过一次运行就完成</translation>
    </message>
    <message>
        <source>Done by plotting a run</source>
        <translation>画出图表就完成</translation>
    </message>
    <message>
        <source>Done by fitting a line</source>
        <translation>拟合一条线就完成</translation>
    </message>
    <message>
        <source>Done by sketching a line</source>
        <translation>画出预测的线就完成</translation>
    </message>
    <message>
        <source>Done by keeping a run</source>
        <translation>保留一次运行就完成</translation>
    </message>
    <message>
        <source>Done by an experiment</source>
        <translation>做完实验就完成</translation>
    </message>
    <message>
        <source>A prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Done by full marks</source>
        <translation>得到满分就完成</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>一个步骤</translation>
    </message>
    <message>
        <source>The blocks that it waits for</source>
        <translation>这一步要等的积木</translation>
    </message>
    <message>
        <source>The blocks that it waits for, as text, such as: change y by (-5). If this is empty, it waits for the block that it points at.</source>
        <translation>这一步要等的积木，用文字写，例如：将y坐标增加 (-5)。留空的话，就等它指着的那个积木。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>答案 %1</translation>
    </message>
    <message>
        <source>Your reply to it</source>
        <translation>你对这个答案的回应</translation>
    </message>
    <message>
        <source>A prediction is not judged. A question without answers takes those of the prediction before it.</source>
        <translation>预测不评对错。没有填答案的问题，会沿用前面那个预测的答案。</translation>
    </message>
</context>
<context>
    <name>windfall::StepList</name>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation>把这个步骤往上移</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>删除这个步骤</translation>
    </message>
</context>
<context>
    <name>windfall::StepView</name>
    <message>
        <source>Step %1, done</source>
        <translation>第 %1 步，已完成</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Your task: %1</source>
        <translation>你的任务：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>That is what you predicted.</source>
        <translation>这正是你的预测。</translation>
    </message>
    <message>
        <source>You predicted &quot;%1&quot;. Changing your mind after a test is how science works.</source>
        <translation>你原本预测“%1”。测试之后改变想法，科学就是这样进步的。</translation>
    </message>
    <message>
        <source>Answer again</source>
        <translation>重新回答</translation>
    </message>
    <message>
        <source>Done. Click Next.</source>
        <translation>完成了，请按“下一步”。</translation>
    </message>
    <message>
        <source>Build, then check your work</source>
        <translation>动手做，再检查作品</translation>
    </message>
</context>
<context>
    <name>windfall::TimelineStrip</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>One frame forward</source>
        <translation>前进一帧</translation>
    </message>
    <message>
        <source>One block forward</source>
        <translation>前进一块积木</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>慢动作</translation>
    </message>
    <message>
        <source>Normal Speed</source>
        <translation>正常速度</translation>
    </message>
    <message>
        <source>%1 Times Slower</source>
        <translation>放慢 %1 倍</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to go back in time</source>
        <translation>拖动就能回到过去</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里继续</translation>
    </message>
    <message>
        <source>This project needs a lot of memory, so you can go back only %1 s.</source>
        <translation>这个作品需要很多内存，所以最多只能倒回 %1 秒。</translation>
    </message>
    <message>
        <source>Make a GIF of what led up to this moment</source>
        <translation>把这一刻之前的画面做成 GIF</translation>
    </message>
</context>
<context>
    <name>windfall::TopBar</name>
    <message>
        <source>Go to the gallery</source>
        <translation>前往示例库</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新作品</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>打开最近的文件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save a Picture of the Stage…</source>
        <translation>将舞台保存为图片…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>造型</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>示例库</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The Computer&apos;s Language</source>
        <translation>跟随系统语言</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>About Windfall</source>
        <translation>关于 Windfall</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1（未保存）</translation>
    </message>
    <message>
        <source>Restore Points…</source>
        <translation>还原点…</translation>
    </message>
    <message>
        <source>%1 (save again to hand in)</source>
        <translation>%1（交作业前请再保存）</translation>
    </message>
    <message>
        <source>Numbers for Spreadsheets</source>
        <translation>电子表格的数字格式</translation>
    </message>
    <message>
        <source>With a Point: 9.81</source>
        <translation>用小数点：9.81</translation>
    </message>
    <message>
        <source>With a Comma: 9,81</source>
        <translation>用逗号：9,81</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>Language of the Blocks</source>
        <translation>积木的语言</translation>
    </message>
    <message>
        <source>The Same Language</source>
        <translation>相同的语言</translation>
    </message>
</context>
<context>
    <name>windfall::ValueMonitor</name>
    <message>
        <source>Normal Readout</source>
        <translation>正常显示</translation>
    </message>
    <message>
        <source>Large Readout</source>
        <translation>大字显示</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>滑杆</translation>
    </message>
    <message>
        <source>Change Slider Range…</source>
        <translation>改变滑杆范围…</translation>
    </message>
    <message>
        <source>Change Monitor</source>
        <translation>更改显示框</translation>
    </message>
    <message>
        <source>Change Slider Range</source>
        <translation>改变滑杆范围</translation>
    </message>
</context>
<context>
    <name>windfall::WatchMenu</name>
    <message>
        <source>Add a sprite or a variable first</source>
        <translation>请先添加角色或变量</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Item Number</source>
        <translation>项的编号</translation>
    </message>
    <message>
        <source>Experiment with %1</source>
        <translation>改变“%1”的实验</translation>
    </message>
    <message>
        <source>Other Sprites</source>
        <translation>其他角色</translation>
    </message>
    <message>
        <source>Measured from its motion</source>
        <translation>从运动测量的</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Distance to a Sprite</source>
        <translation>到角色的距离</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>列表</translation>
    </message>
</context>
<context>
    <name>windfall::WaveformView</name>
    <message>
        <source>Sound wave</source>
        <translation>声音波形</translation>
    </message>
</context>
<context>
    <name>windfall::WhoDialog</name>
    <message>
        <source>The exercises begun here without a name are mine</source>
        <translation>这里没写名字就开始的练习是我的</translation>
    </message>
    <message>
        <source>Only I use this computer, so do not ask again</source>
        <translation>这台电脑只有我用，不用再问</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>你是谁？</translation>
    </message>
    <message>
        <source>Go on without a name</source>
        <translation>不填名字，继续</translation>
    </message>
    <message>
        <source>Each name keeps its own work here, and goes on what you hand in.</source>
        <translation>每个名字在这里都有自己的进度，名字也会写在你交的作业上。</translation>
    </message>
    <message>
        <source>Your first and last name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>That&apos;s me</source>
        <translation>就是我</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>第一次来？</translation>
    </message>
    <message>
        <source>Change or remove %1</source>
        <translation>修改或移除 %1</translation>
    </message>
    <message>
        <source>Change the Name…</source>
        <translation>修改名字…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Your name could not be kept</source>
        <translation>无法保留你的名字</translation>
    </message>
    <message>
        <source>That name is too long.</source>
        <translation>这个名字太长了。</translation>
    </message>
    <message>
        <source>Somebody here has that name.</source>
        <translation>这里已经有人用这个名字了。</translation>
    </message>
    <message>
        <source>Change the Name</source>
        <translation>修改名字</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>要移除 %1 吗？</translation>
    </message>
    <message>
        <source>All the exercises and restore points of %1 on this computer will be gone for good. Files that were saved stay.</source>
        <translation>%1 在这台电脑上所有的练习和还原点都会永远消失。已保存的文件会留着。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>windfall::Work</name>
    <message>
        <source>My project</source>
        <translation>我的作品</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>保存作品</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>作品</translation>
    </message>
</context>
<context>
    <name>windfall::Workbench</name>
    <message>
        <source>Notes</source>
        <translation>示例说明</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>造型</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Backdrops</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Width of the stage&apos;s side</source>
        <translation>舞台那一侧的宽度</translation>
    </message>
    <message>
        <source>The block that this note is about is not in the project any more.</source>
        <translation>这则说明提到的积木已经不在作品里了。</translation>
    </message>
    <message>
        <source>Height of the stage</source>
        <translation>舞台的高度</translation>
    </message>
</context>
<context>
    <name>windfall::WorkspaceView</name>
    <message>
        <source>Scripts</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>正常大小</translation>
    </message>
    <message>
        <source>Show all scripts</source>
        <translation>显示全部脚本</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>修改值</translation>
    </message>
    <message>
        <source>Move Block</source>
        <translation>移动积木</translation>
    </message>
    <message>
        <source>Drag blocks here and snap them together.
Or press %1 and type a block&apos;s name.</source>
        <translation>把积木拖到这里拼起来。
也可以按 %1，再输入积木的名称。</translation>
    </message>
</context>
<context>
    <name>windfall::paint::Canvas</name>
    <message>
        <source>Drawing</source>
        <translation>画布</translation>
    </message>
</context>
<context>
    <name>windfall::paint::Easel</name>
    <message>
        <source>Move Centre</source>
        <translation>移动中心点</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>更改颜色</translation>
    </message>
</context>
<context>
    <name>windfall::paint::OptionBar</name>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>How thick the outline is</source>
        <translation>轮廓的粗细</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>粗细</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Pointed</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心点</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>在正中间</translation>
    </message>
    <message>
        <source>At the feet</source>
        <translation>在脚底</translation>
    </message>
</context>
<context>
    <name>windfall::paint::PaintChooser</name>
    <message>
        <source>One colour</source>
        <translation>单一颜色</translation>
    </message>
    <message>
        <source>Fade from left to right</source>
        <translation>从左到右渐变</translation>
    </message>
    <message>
        <source>Fade from top to bottom</source>
        <translation>从上到下渐变</translation>
    </message>
    <message>
        <source>Fade from the middle</source>
        <translation>从中心向外渐变</translation>
    </message>
    <message>
        <source>First colour</source>
        <translation>第一个颜色</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>第二个颜色</translation>
    </message>
    <message>
        <source>Swap the colours</source>
        <translation>交换颜色</translation>
    </message>
</context>
<context>
    <name>windfall::paint::PaintEditor</name>
    <message>
        <source>Could not change the picture</source>
        <translation>无法修改图片</translation>
    </message>
    <message>
        <source>It is as it was, because with that change %1.</source>
        <translation>图片保持原样，因为这样改的话，%1。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>显示整张图片</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Convert to bitmap</source>
        <translation>转换为位图</translation>
    </message>
    <message>
        <source>Convert to vector</source>
        <translation>转换为矢量图</translation>
    </message>
    <message>
        <source>You cannot paint here, because %1. You can delete this one and add another.</source>
        <translation>这里不能画，因为%1。你可以删除这一个，再添加别的。</translation>
    </message>
</context>
<context>
    <name>windfall::paint::SelectionBar</name>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip upside down</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Bring to the front</source>
        <translation>放最前面</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>往前放</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>往后放</translation>
    </message>
    <message>
        <source>Send to the back</source>
        <translation>放最后面</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>拆散</translation>
    </message>
</context>
</TS>
