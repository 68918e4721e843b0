<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>It has no such line</source>
        <translation>它沒有這條線</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>差距 %1</translation>
    </message>
    <message>
        <source>items: %1</source>
        <translation>項目數：%1</translation>
    </message>
    <message>
        <source>%1, at the edge</source>
        <translation>%1，在邊緣</translation>
    </message>
    <message>
        <source>No run gave a result. Does it move after the green flag alone? Try longer runs too.</source>
        <translation>每一次執行都沒有結果。只點綠旗，它會動嗎？也可以試試執行久一點。</translation>
    </message>
    <message>
        <source>Every run gave the same result. Either %1 makes no difference, or a script sets it to something else.</source>
        <translation>每一次執行的結果都一樣。可能「%1」沒有影響，也可能有程式把它設成了別的值。</translation>
    </message>
    <message>
        <source>The largest result is %1, when %2 is %3. The smallest is %4, when it is %5.</source>
        <translation>「%2」是 %3 時結果最大，是 %1；是 %5 時結果最小，是 %4。</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg, pulled towards %2.</source>
        <translation>能量是以質量 %1 公斤、被「%2」吸引來計算的。</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg and a gravity of %2.</source>
        <translation>能量是以質量 %1 公斤、重力加速度 %2 來計算的。</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg. The motion shows a gravity of %2.</source>
        <translation>能量是以質量 %1 公斤來計算的。從運動測得的重力加速度是 %2。</translation>
    </message>
    <message>
        <source>not on the plot</source>
        <translation>不在圖表上</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>已執行 %1 次，共 %2 次</translation>
    </message>
    <message>
        <source>The gap between %1 and the real data is about %2.</source>
        <translation>「%1」和真實資料的差距大約是 %2。</translation>
    </message>
    <message>
        <source>Draw the line that you expect. Draw over a part to change it.</source>
        <translation>畫出你預測的線。想修改，就在那一段重畫。</translation>
    </message>
    <message>
        <source>Drag the dots sideways to shift their time, and up or down to shift their zero.</source>
        <translation>左右拖曳圓點可以移動時間，上下拖曳可以移動零點。</translation>
    </message>
    <message>
        <source>Running copies of the project…</source>
        <translation>正在執行專案的複本…</translation>
    </message>
    <message>
        <source>The Plot button has more to choose from, such as speed and acceleration.</source>
        <translation>「圖表」按鈕裡還有更多可以選，例如速率和加速度。</translation>
    </message>
    <message>
        <source>Measuring what happened earlier…</source>
        <translation>正在測量先前發生的事…</translation>
    </message>
    <message>
        <source>Click the green flag to start measuring.</source>
        <translation>點擊綠旗，開始測量。</translation>
    </message>
    <message>
        <source>Drag across a line to measure it.</source>
        <translation>拖曳過一條線就能測量它。</translation>
    </message>
    <message>
        <source>Time is stopped. Drag across a line to measure it, or change a block and play on.</source>
        <translation>時間停住了。拖曳過一條線來測量，或修改積木再繼續播放。</translation>
    </message>
    <message>
        <source>Click the plot to go back in time. Drag across a line to measure it.</source>
        <translation>點圖表可以回到過去。拖曳過一條線就能測量它。</translation>
    </message>
    <message>
        <source>Pin it to compare</source>
        <translation>釘住它就能比較</translation>
    </message>
    <message>
        <source>%1, shifted</source>
        <translation>%1，已平移</translation>
    </message>
    <message>
        <source>The lab cannot tell what pulls %1, so it has no potential energy. You can type a gravity with the button beside the plot.</source>
        <translation>實驗室看不出是什麼在吸引「%1」，所以算不出位能。你可以用圖表旁邊的按鈕輸入重力。</translation>
    </message>
    <message>
        <source>Click the play button beside its name to run the experiment.</source>
        <translation>按名稱旁邊的播放按鈕來執行實驗。</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>It holds more than %L1 files.</source>
        <translation>裡面的檔案超過 %L1 個。</translation>
    </message>
    <message>
        <source>The file is damaged or only part of it is there.</source>
        <translation>檔案已損壞，或是不完整。</translation>
    </message>
    <message>
        <source>There is not enough memory to save the project.</source>
        <translation>記憶體不夠，無法儲存專案。</translation>
    </message>
</context>
<context>
    <name>Assets</name>
    <message>
        <source>Could not export</source>
        <translation>無法匯出</translation>
    </message>
    <message>
        <source>The file of “%1” is missing from this project.</source>
        <translation>這個專案裡少了「%1」的檔案。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2. Try another picture.</source>
        <translation>無法使用「%1」：%2。請換一張圖片。</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is not a picture. Try another PNG, JPEG, GIF, WebP, BMP or SVG file.</source>
        <translation>「%1」已損壞，或者不是圖片。請換一個 PNG、JPEG、GIF、WebP、BMP 或 SVG 檔案。</translation>
    </message>
    <message>
        <source>“%1” is too big. A picture can have up to %2 million pixels. Try a smaller one.</source>
        <translation>「%1」太大了。圖片最多只能有 %2 百萬像素。請換一張小一點的。</translation>
    </message>
    <message>
        <source>“%1” is too long. An animation of this size can have up to %2 frames, and it has %3. Try a shorter one.</source>
        <translation>「%1」太長了。這個尺寸的動畫最多只能有 %2 格，而它有 %3 格。請換一個短一點的。</translation>
    </message>
    <message>
        <source>“%1” is too big. A drawing can be up to %2 pixels across. Try a smaller one.</source>
        <translation>「%1」太大了。向量圖的每一邊最多只能有 %2 像素。請換一張小一點的。</translation>
    </message>
    <message>
        <source>“%1” is too big. A picture file can be up to %2 MB. Try a smaller one.</source>
        <translation>「%1」太大了。圖片檔案最大只能是 %2 MB。請換一個小一點的。</translation>
    </message>
    <message>
        <source>“%1” is a kind of picture that Windfall cannot open: %2. Open it in your photo app, save or export a copy as JPEG or PNG, and add that copy.</source>
        <extracomment>%2 is a kind of file, such as HEIC.</extracomment>
        <translation>「%1」是 Windfall 打不開的圖片格式：%2。請用相片 App 開啟它，另存或匯出一份 JPEG 或 PNG，再加入那一份。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>圖片</translation>
    </message>
</context>
<context>
    <name>Authoring</name>
    <message>
        <source>There are no checks yet. Begin one with the first block of Checks.</source>
        <translation>還沒有任何檢查。請用「檢查」類的第一個積木開始。</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; expects nothing.</source>
        <translation>檢查「%1」裡沒有「預期」積木。</translation>
    </message>
    <message>
        <source>The model answer fails the check &quot;%1&quot;.</source>
        <translation>參考答案沒有通過檢查「%1」。</translation>
    </message>
    <message>
        <source>The starter has no sprite called &quot;%1&quot;.</source>
        <translation>起始專案裡沒有名叫「%1」的角色。</translation>
    </message>
    <message>
        <source>The starter passes every check, so learners have nothing to do.</source>
        <translation>起始專案已經通過所有檢查，學生沒有事可做。</translation>
    </message>
    <message>
        <source>The starter earns marks for &quot;%1&quot; with no work done. Put that check under &quot;condition for all marks&quot;.</source>
        <translation>起始專案什麼都沒做就得到「%1」的分數。請把那項檢查放在「得分的條件」下面。</translation>
    </message>
    <message>
        <source>The question in step %1 has no right answer.</source>
        <translation>第 %1 步的問題沒有正確答案。</translation>
    </message>
</context>
<context>
    <name>Backpack</name>
    <message>
        <source>It is bigger than the whole backpack, which holds %1 MB.</source>
        <translation>它比整個背包還大，背包只能裝 %1 MB。</translation>
    </message>
    <message>
        <source>The backpack is full: it holds %1 things or %2 MB. Throw something away first.</source>
        <translation>背包滿了：它最多裝 %1 樣東西或 %2 MB。請先丟掉一些。</translation>
    </message>
</context>
<context>
    <name>BlockClipboard</name>
    <message>
        <source>Some lines could not be read. They are the red blocks.</source>
        <translation>有幾行讀不懂，就是那些紅色的積木。</translation>
    </message>
    <message>
        <source>About the blocks you pasted</source>
        <translation>關於你貼上的積木</translation>
    </message>
    <message>
        <source>Paste Blocks</source>
        <translation>貼上積木</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some blocks, or the text of a script, first.</source>
        <translation>沒有東西可以貼上。請先複製積木，或是程式的文字。</translation>
    </message>
    <message>
        <source>Save Script as Picture</source>
        <translation>把程式存成圖片</translation>
    </message>
    <message>
        <source>That is too much to paste at once. %1</source>
        <translation>內容太多，無法一次貼上。%1</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>圖片</translation>
    </message>
</context>
<context>
    <name>BlockEdits</name>
    <message>
        <source>This definition is still in use</source>
        <translation>這個定義還在使用中</translation>
    </message>
    <message>
        <source>One block still runs it. Delete that block first.</source>
        <translation>還有 1 個積木用到它，請先刪除那個積木。</translation>
    </message>
    <message>
        <source>%1 blocks still run it. Delete those blocks first.</source>
        <translation>還有 %1 個積木用到它，請先刪除那些積木。</translation>
    </message>
    <message>
        <source>Delete Blocks</source>
        <translation>刪除積木</translation>
    </message>
    <message>
        <source>Clean Up Blocks</source>
        <translation>整理積木</translation>
    </message>
    <message>
        <source>Copy Blocks to Sprite</source>
        <translation>把積木複製到角色</translation>
    </message>
    <message>
        <source>Copied to the stage.</source>
        <translation>已複製到舞台。</translation>
    </message>
    <message>
        <source>Copied to “%1”.</source>
        <translation>已複製到「%1」。</translation>
    </message>
    <message>
        <source>Switch Block</source>
        <translation>更換積木</translation>
    </message>
    <message>
        <source>Add Comment</source>
        <translation>添加註解</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>建立一個積木</translation>
    </message>
    <message>
        <source>Edit Block</source>
        <translation>編輯積木</translation>
    </message>
</context>
<context>
    <name>BlockHelp</name>
    <message>
        <source>Waits for a while before the next block.</source>
        <translation>等一段時間，再執行下一個積木。</translation>
    </message>
    <message>
        <source>Runs the blocks inside this many times.</source>
        <translation>照指定的次數，重複執行裡面的積木。</translation>
    </message>
    <message>
        <source>Runs the blocks inside again and again, until you stop the project.</source>
        <translation>一直重複執行裡面的積木，直到你停止專案。</translation>
    </message>
    <message>
        <source>Runs the blocks inside only if the answer is true.</source>
        <translation>條件成立時，才執行裡面的積木。</translation>
    </message>
    <message>
        <source>Runs the first blocks if the answer is true, and the second ones if it is not.</source>
        <translation>條件成立就執行上面那組積木，不成立就執行下面那組。</translation>
    </message>
    <message>
        <source>Waits here until the answer is true.</source>
        <translation>在這裡等，直到條件成立。</translation>
    </message>
    <message>
        <source>Keeps running the blocks inside until the answer is true.</source>
        <translation>一直執行裡面的積木，直到條件成立。</translation>
    </message>
    <message>
        <source>Stops everything, this script, or this sprite&apos;s other scripts.</source>
        <translation>停止全部、這個程式，或這個角色的其它程式。</translation>
    </message>
    <message>
        <source>Each new clone of this sprite runs the blocks below.</source>
        <translation>這個角色的每個新分身，都會執行下面的積木。</translation>
    </message>
    <message>
        <source>Makes a copy of a sprite that lasts until the project stops.</source>
        <translation>做出角色的分身。專案停止時，分身就會消失。</translation>
    </message>
    <message>
        <source>Takes this clone away. The sprite itself stays.</source>
        <translation>移除這個分身，角色本身還在。</translation>
    </message>
    <message>
        <source>Keeps running the blocks inside as long as the answer is true.</source>
        <translation>只要條件成立，就一直執行裡面的積木。</translation>
    </message>
    <message>
        <source>Counts a variable up from 1, running the blocks inside for each number.</source>
        <translation>讓變數從 1 開始往上數，每數一次就執行裡面的積木。</translation>
    </message>
    <message>
        <source>The number on the counter that all sprites share.</source>
        <translation>所有角色共用的計數器上的數字。</translation>
    </message>
    <message>
        <source>Adds 1 to the counter.</source>
        <translation>把計數器加 1。</translation>
    </message>
    <message>
        <source>Puts the counter back to 0.</source>
        <translation>把計數器歸零。</translation>
    </message>
    <message>
        <source>An old block from early Scratch. It just runs the blocks inside.</source>
        <translation>早期 Scratch 的舊積木，只會執行裡面的積木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click the green flag.</source>
        <translation>點擊綠旗時，執行下面的積木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press a key.</source>
        <translation>按下按鍵時，執行下面的積木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click this sprite.</source>
        <translation>點擊這個角色時，執行下面的積木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click the stage.</source>
        <translation>點擊舞台時，執行下面的積木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when this backdrop appears.</source>
        <translation>換成這個背景時，執行下面的積木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when the timer or the loudness goes past a number.</source>
        <translation>計時器或聲音響度超過某個數字時，執行下面的積木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when any script sends this message.</source>
        <translation>有程式廣播這個訊息時，執行下面的積木。</translation>
    </message>
    <message>
        <source>Sends a message to every sprite and goes straight on.</source>
        <translation>把訊息傳給每個角色，然後馬上繼續。</translation>
    </message>
    <message>
        <source>Sends a message, then waits for the scripts that it starts.</source>
        <translation>傳出訊息，然後等它啟動的程式執行完。</translation>
    </message>
    <message>
        <source>Runs the blocks below when the sprite starts touching something.</source>
        <translation>角色一碰到某樣東西，就執行下面的積木。</translation>
    </message>
    <message>
        <source>Everything in this list, joined into one text.</source>
        <translation>這個清單的所有項目，接成一段文字。</translation>
    </message>
    <message>
        <source>Puts a new item at the end of a list.</source>
        <translation>在清單的最後加上一個新項目。</translation>
    </message>
    <message>
        <source>Takes one item out of a list. The later ones move up.</source>
        <translation>從清單拿掉一個項目，後面的會往前移。</translation>
    </message>
    <message>
        <source>Empties a list.</source>
        <translation>把清單清空。</translation>
    </message>
    <message>
        <source>Squeezes a new item into a list. The later ones move down.</source>
        <translation>在清單中插入新項目，後面的會往後移。</translation>
    </message>
    <message>
        <source>Swaps one item of a list for something new.</source>
        <translation>把清單的一個項目換成新的內容。</translation>
    </message>
    <message>
        <source>One item of a list. The first is number 1.</source>
        <translation>清單裡的一個項目。編號從 1 開始。</translation>
    </message>
    <message>
        <source>Where something first comes in a list, or 0 if it is not there.</source>
        <translation>某樣東西第一次出現在清單的第幾項；找不到就是 0。</translation>
    </message>
    <message>
        <source>How many items a list has.</source>
        <translation>清單裡有幾個項目。</translation>
    </message>
    <message>
        <source>True if this is one of the items in a list.</source>
        <translation>清單裡有這個項目就成立。</translation>
    </message>
    <message>
        <source>Shows a list on the stage.</source>
        <translation>在舞台上顯示清單。</translation>
    </message>
    <message>
        <source>Stops showing a list on the stage.</source>
        <translation>不再把清單顯示在舞台上。</translation>
    </message>
    <message>
        <source>Shows a speech bubble, waits, then takes it away.</source>
        <translation>顯示說話泡泡，等一下再收起來。</translation>
    </message>
    <message>
        <source>Shows a speech bubble. Say nothing to take it away.</source>
        <translation>顯示說話泡泡。內容留白就會收起來。</translation>
    </message>
    <message>
        <source>Shows a thought bubble, waits, then takes it away.</source>
        <translation>顯示想法泡泡，等一下再收起來。</translation>
    </message>
    <message>
        <source>Shows a thought bubble. Think nothing to take it away.</source>
        <translation>顯示想法泡泡。內容留白就會收起來。</translation>
    </message>
    <message>
        <source>Makes the sprite wear a costume, picked by name or number.</source>
        <translation>幫角色換造型，可以用名稱或編號來選。</translation>
    </message>
    <message>
        <source>Wears the next costume. After the last one comes the first.</source>
        <translation>換成下一個造型。最後一個之後會回到第一個。</translation>
    </message>
    <message>
        <source>Changes the picture behind the sprites.</source>
        <translation>更換角色後面的圖片。</translation>
    </message>
    <message>
        <source>Changes the backdrop, then waits for the scripts that this starts.</source>
        <translation>更換背景，然後等因此啟動的程式執行完。</translation>
    </message>
    <message>
        <source>Shows the next backdrop. After the last one comes the first.</source>
        <translation>換成下一個背景。最後一個之後會回到第一個。</translation>
    </message>
    <message>
        <source>Makes the sprite bigger, or smaller if the number is negative.</source>
        <translation>讓角色變大；填負數就會變小。</translation>
    </message>
    <message>
        <source>Sets how big the sprite is. 100 is its normal size.</source>
        <translation>設定角色的尺寸。100 是原來的大小。</translation>
    </message>
    <message>
        <source>Makes a picture effect stronger or weaker.</source>
        <translation>讓圖像效果變強或變弱。</translation>
    </message>
    <message>
        <source>Sets how strong a picture effect is. 0 turns it off.</source>
        <translation>設定圖像效果的強度。0 就是關掉。</translation>
    </message>
    <message>
        <source>Turns off all picture effects.</source>
        <translation>關掉所有圖像效果。</translation>
    </message>
    <message>
        <source>Makes the sprite appear.</source>
        <translation>讓角色出現。</translation>
    </message>
    <message>
        <source>Makes the sprite disappear. Other sprites cannot touch it then.</source>
        <translation>讓角色消失，這時其他角色碰不到它。</translation>
    </message>
    <message>
        <source>Puts the sprite in front of all the others, or behind them.</source>
        <translation>把角色移到所有角色的前面或後面。</translation>
    </message>
    <message>
        <source>Moves the sprite in front of, or behind, some of the others.</source>
        <translation>把角色往前或往後移幾層。</translation>
    </message>
    <message>
        <source>The number or name of the costume the sprite is wearing.</source>
        <translation>角色目前造型的編號或名稱。</translation>
    </message>
    <message>
        <source>The number or name of the backdrop that is showing.</source>
        <translation>目前背景的編號或名稱。</translation>
    </message>
    <message>
        <source>How big the sprite is. 100 is its normal size.</source>
        <translation>角色的尺寸。100 是原來的大小。</translation>
    </message>
    <message>
        <source>An old block from early Scratch. It does nothing now.</source>
        <translation>早期 Scratch 的舊積木，現在沒有作用了。</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press this key on a Makey Makey or the keyboard.</source>
        <translation>在 Makey Makey 或鍵盤上按下這個鍵時，執行下面的積木。</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press these keys one after another.</source>
        <translation>依序按下這些鍵時，執行下面的積木。</translation>
    </message>
    <message>
        <source>Moves the sprite the way it is pointing.</source>
        <translation>讓角色往它面朝的方向移動。</translation>
    </message>
    <message>
        <source>Turns the sprite clockwise.</source>
        <translation>讓角色順時針旋轉。</translation>
    </message>
    <message>
        <source>Turns the sprite anticlockwise.</source>
        <translation>讓角色逆時針旋轉。</translation>
    </message>
    <message>
        <source>Jumps to a random place, the mouse or another sprite.</source>
        <translation>跳到隨機位置、鼠標或另一個角色那裡。</translation>
    </message>
    <message>
        <source>Jumps to a point. The middle of the stage is x: 0, y: 0.</source>
        <translation>跳到某個位置。舞台正中央是 x: 0、y: 0。</translation>
    </message>
    <message>
        <source>Slides smoothly to a random place, the mouse or another sprite.</source>
        <translation>平順地滑到隨機位置、鼠標或另一個角色那裡。</translation>
    </message>
    <message>
        <source>Slides smoothly to a point, taking the time you choose.</source>
        <translation>用你指定的時間，平順地滑到某個位置。</translation>
    </message>
    <message>
        <source>Points the sprite: 0 is up, 90 is right, 180 is down and -90 is left.</source>
        <translation>設定角色的方向：0 向上，90 向右，180 向下，-90 向左。</translation>
    </message>
    <message>
        <source>Turns the sprite to face the mouse or another sprite.</source>
        <translation>讓角色面朝鼠標或另一個角色。</translation>
    </message>
    <message>
        <source>Moves the sprite right, or left if the number is negative.</source>
        <translation>讓角色往右移；填負數就會往左。</translation>
    </message>
    <message>
        <source>Puts the sprite this far across, from -240 at the left to 240 at the right.</source>
        <translation>設定角色的左右位置，最左是 -240，最右是 240。</translation>
    </message>
    <message>
        <source>Moves the sprite up, or down if the number is negative.</source>
        <translation>讓角色往上移；填負數就會往下。</translation>
    </message>
    <message>
        <source>Puts the sprite this high, from -180 at the bottom to 180 at the top.</source>
        <translation>設定角色的高低位置，最下是 -180，最上是 180。</translation>
    </message>
    <message>
        <source>Turns the sprite back if it is touching the edge of the stage.</source>
        <translation>角色碰到舞台邊緣時，讓它轉回來。</translation>
    </message>
    <message>
        <source>Chooses whether the costume spins, flips or stays still when the sprite turns.</source>
        <translation>選擇角色轉向時，造型要跟著轉、左右翻，還是不動。</translation>
    </message>
    <message>
        <source>How far the sprite is to the right of the middle.</source>
        <translation>角色在舞台中央的右邊多遠。</translation>
    </message>
    <message>
        <source>How far the sprite is above the middle.</source>
        <translation>角色在舞台中央的上方多遠。</translation>
    </message>
    <message>
        <source>Which way the sprite is pointing, in degrees.</source>
        <translation>角色面朝的方向，單位是度。</translation>
    </message>
    <message>
        <source>Hits a drum, then waits for some beats.</source>
        <translation>敲一下鼓，然後等幾拍。</translation>
    </message>
    <message>
        <source>Stays quiet for some beats.</source>
        <translation>安靜幾拍。</translation>
    </message>
    <message>
        <source>Plays a note. 60 is middle C, and bigger numbers are higher.</source>
        <translation>演奏一個音。60 是中央 C，數字越大，音越高。</translation>
    </message>
    <message>
        <source>Picks the instrument that plays this sprite&apos;s notes.</source>
        <translation>選擇這個角色用來演奏的樂器。</translation>
    </message>
    <message>
        <source>Sets how many beats there are in a minute.</source>
        <translation>設定一分鐘有幾拍。</translation>
    </message>
    <message>
        <source>Makes the music faster, or slower if the number is negative.</source>
        <translation>讓音樂變快；填負數就會變慢。</translation>
    </message>
    <message>
        <source>How many beats there are in a minute.</source>
        <translation>一分鐘有幾拍。</translation>
    </message>
    <message>
        <source>From early Scratch: hits a drum that is picked by its MIDI number.</source>
        <translation>來自早期 Scratch：用 MIDI 編號選一種鼓來敲。</translation>
    </message>
    <message>
        <source>From early Scratch: picks an instrument by its MIDI number.</source>
        <translation>來自早期 Scratch：用 MIDI 編號選擇樂器。</translation>
    </message>
    <message>
        <source>The blocks below say what your own block does.</source>
        <translation>下面的積木決定你的函式積木要做什麼。</translation>
    </message>
    <message>
        <source>Runs the blocks under this block&apos;s define hat.</source>
        <translation>執行這個積木的「定義」下面的積木。</translation>
    </message>
    <message>
        <source>The number or text that was put into your own block.</source>
        <translation>填進你的函式積木的數字或文字。</translation>
    </message>
    <message>
        <source>The true or false that was put into your own block.</source>
        <translation>放進你的函式積木的條件是否成立。</translation>
    </message>
    <message>
        <source>Adds two numbers.</source>
        <translation>把兩個數相加。</translation>
    </message>
    <message>
        <source>Takes the second number away from the first.</source>
        <translation>用第一個數減去第二個數。</translation>
    </message>
    <message>
        <source>Multiplies two numbers.</source>
        <translation>把兩個數相乘。</translation>
    </message>
    <message>
        <source>Divides the first number by the second.</source>
        <translation>把第一個數除以第二個數。</translation>
    </message>
    <message>
        <source>A surprise number between these two. Write 1.0 to get decimals too.</source>
        <translation>在兩個數之間隨機選一個。寫成 1.0 就會出現小數。</translation>
    </message>
    <message>
        <source>True if the first is bigger than the second.</source>
        <translation>第一個比第二個大就成立。</translation>
    </message>
    <message>
        <source>True if the first is smaller than the second.</source>
        <translation>第一個比第二個小就成立。</translation>
    </message>
    <message>
        <source>True if both are the same. Capital letters make no difference.</source>
        <translation>兩邊一樣就成立。英文不分大小寫。</translation>
    </message>
    <message>
        <source>True only if both are true.</source>
        <translation>兩個條件都成立才成立。</translation>
    </message>
    <message>
        <source>True if one or both are true.</source>
        <translation>至少一個條件成立就成立。</translation>
    </message>
    <message>
        <source>Turns true into false, and false into true.</source>
        <translation>把成立變成不成立，不成立變成成立。</translation>
    </message>
    <message>
        <source>Sticks two pieces of text together.</source>
        <translation>把兩段文字接在一起。</translation>
    </message>
    <message>
        <source>One letter of some text. The first is number 1.</source>
        <translation>一段文字裡的一個字。編號從 1 開始。</translation>
    </message>
    <message>
        <source>How many letters some text has, counting spaces.</source>
        <translation>一段文字有幾個字，空格也算。</translation>
    </message>
    <message>
        <source>True if the second text is somewhere inside the first.</source>
        <translation>第一段文字裡有第二段文字就成立。</translation>
    </message>
    <message>
        <source>What is left over when the first number is divided by the second.</source>
        <translation>第一個數除以第二個數，剩下的餘數。</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>最接近的整數。</translation>
    </message>
    <message>
        <source>Works out a square root, a sine or another function. Angles are in degrees.</source>
        <translation>算出平方根、正弦或其他函數。角度的單位是度。</translation>
    </message>
    <message>
        <source>Rubs out every pen line and stamp.</source>
        <translation>擦掉所有筆跡和蓋過的章。</translation>
    </message>
    <message>
        <source>Prints a picture of the sprite on the stage.</source>
        <translation>把角色的樣子印在舞台上。</translation>
    </message>
    <message>
        <source>Makes the sprite draw a line wherever it goes.</source>
        <translation>讓角色走到哪裡，線就畫到哪裡。</translation>
    </message>
    <message>
        <source>Makes the sprite stop drawing.</source>
        <translation>讓角色停止畫線。</translation>
    </message>
    <message>
        <source>Picks the colour that the pen draws with.</source>
        <translation>選擇筆跡的顏色。</translation>
    </message>
    <message>
        <source>Changes the pen&apos;s colour, or how rich, bright or see-through it is.</source>
        <translation>改變筆跡的顏色、彩度、亮度或透明度。</translation>
    </message>
    <message>
        <source>Sets the pen&apos;s colour, or how rich, bright or see-through it is, from 0 to 100.</source>
        <translation>設定筆跡的顏色、彩度、亮度或透明度，範圍是 0 到 100。</translation>
    </message>
    <message>
        <source>Makes the line thicker, or thinner if the number is negative.</source>
        <translation>讓線變粗；填負數就會變細。</translation>
    </message>
    <message>
        <source>Sets how thick the line is.</source>
        <translation>設定線的粗細。</translation>
    </message>
    <message>
        <source>From Scratch 2: sets how light the pen is, from 0 to 100.</source>
        <translation>來自 Scratch 2：設定筆跡的亮度，範圍是 0 到 100。</translation>
    </message>
    <message>
        <source>From Scratch 2: makes the pen lighter or darker.</source>
        <translation>來自 Scratch 2：讓筆跡變亮或變暗。</translation>
    </message>
    <message>
        <source>From Scratch 2: picks a colour of the rainbow, from 0 to 200.</source>
        <translation>來自 Scratch 2：從彩虹裡選一種顏色，範圍是 0 到 200。</translation>
    </message>
    <message>
        <source>From Scratch 2: moves the pen&apos;s colour along the rainbow.</source>
        <translation>來自 Scratch 2：照彩虹的順序改變筆跡顏色。</translation>
    </message>
    <message>
        <source>True if the sprite is touching the mouse, the edge or another sprite.</source>
        <translation>角色碰到鼠標、邊緣或另一個角色就成立。</translation>
    </message>
    <message>
        <source>True if the sprite is touching this colour.</source>
        <translation>角色碰到這個顏色就成立。</translation>
    </message>
    <message>
        <source>True if the first colour, on this sprite, is touching the second colour.</source>
        <translation>角色身上的第一個顏色碰到第二個顏色就成立。</translation>
    </message>
    <message>
        <source>How many steps it is to the mouse or to the center of another sprite.</source>
        <translation>離鼠標或另一個角色的中心有幾點遠。</translation>
    </message>
    <message>
        <source>Asks a question and waits for someone to type an answer.</source>
        <translation>問一個問題，等人輸入答案。</translation>
    </message>
    <message>
        <source>What was typed for the last question.</source>
        <translation>上一個問題得到的答案。</translation>
    </message>
    <message>
        <source>True while this key is held down.</source>
        <translation>按住這個鍵時成立。</translation>
    </message>
    <message>
        <source>True while the mouse button is held down.</source>
        <translation>按住滑鼠鍵時成立。</translation>
    </message>
    <message>
        <source>How far the mouse is to the right of the middle.</source>
        <translation>鼠標在舞台中央的右邊多遠。</translation>
    </message>
    <message>
        <source>How far the mouse is above the middle.</source>
        <translation>鼠標在舞台中央的上方多遠。</translation>
    </message>
    <message>
        <source>Chooses whether a player can drag the sprite in full screen.</source>
        <translation>選擇玩家在全螢幕時能不能拖曳角色。</translation>
    </message>
    <message>
        <source>How loud the room is. It is -1 when no microphone is listening.</source>
        <translation>周圍的聲音有多大。沒有麥克風在收音時是 -1。</translation>
    </message>
    <message>
        <source>How many seconds have passed since the green flag or the last reset.</source>
        <translation>點擊綠旗或上次重置之後，過了幾秒。</translation>
    </message>
    <message>
        <source>Puts the timer back to 0.</source>
        <translation>把計時器歸零。</translation>
    </message>
    <message>
        <source>Looks up something about another sprite or the stage.</source>
        <translation>查看另一個角色或舞台的資料。</translation>
    </message>
    <message>
        <source>A part of today&apos;s date or of the time right now.</source>
        <translation>今天日期或現在時間的一部分。</translation>
    </message>
    <message>
        <source>How many days have passed since the year 2000 began.</source>
        <translation>從 2000 年開始到現在，過了幾天。</translation>
    </message>
    <message>
        <source>In Scratch, the name of the player. Here it is empty.</source>
        <translation>在 Scratch 裡是玩家的名稱，在這裡是空白的。</translation>
    </message>
    <message>
        <source>True if the loudness is more than 10.</source>
        <translation>聲音響度超過 10 就成立。</translation>
    </message>
    <message>
        <source>Plays a sound and waits for it to finish.</source>
        <translation>播放音效，並等它播完。</translation>
    </message>
    <message>
        <source>Starts a sound and goes straight on to the next block.</source>
        <translation>開始播放音效，然後馬上執行下一個積木。</translation>
    </message>
    <message>
        <source>Stops every sound that is playing.</source>
        <translation>停止所有正在播放的音效。</translation>
    </message>
    <message>
        <source>Makes sounds higher or lower, or moves them left or right.</source>
        <translation>讓聲音變高或變低，或是往左右移。</translation>
    </message>
    <message>
        <source>Sets how high sounds are, or which side they come from. 0 is normal.</source>
        <translation>設定聲音的高低，或從哪一邊傳出來。0 是正常。</translation>
    </message>
    <message>
        <source>Turns off all sound effects.</source>
        <translation>關掉所有聲音效果。</translation>
    </message>
    <message>
        <source>Makes sounds louder, or quieter if the number is negative.</source>
        <translation>讓聲音變大；填負數就會變小。</translation>
    </message>
    <message>
        <source>Sets how loud sounds are, from 0 to 100.</source>
        <translation>設定音量，範圍是 0 到 100。</translation>
    </message>
    <message>
        <source>How loud this sprite&apos;s sounds are, from 0 to 100.</source>
        <translation>這個角色的音量，範圍是 0 到 100。</translation>
    </message>
    <message>
        <source>What this variable is holding now.</source>
        <translation>這個變數現在存放的內容。</translation>
    </message>
    <message>
        <source>Puts a number or some text into a variable.</source>
        <translation>把數字或文字存進變數。</translation>
    </message>
    <message>
        <source>Adds to a variable, or takes away if the number is negative.</source>
        <translation>讓變數增加；填負數就會減少。</translation>
    </message>
    <message>
        <source>Shows a variable on the stage.</source>
        <translation>在舞台上顯示變數。</translation>
    </message>
    <message>
        <source>Stops showing a variable on the stage.</source>
        <translation>不再把變數顯示在舞台上。</translation>
    </message>
    <message>
        <source>Begins a check, on a fresh run of the learner&apos;s project.</source>
        <translation>開始一項檢查，並從頭執行學生的專案。</translation>
    </message>
    <message>
        <source>Offers this hint if one of the expectations below it is missed. Several in a row are given one at a time.</source>
        <translation>下面的預期沒達成時，提供這個提示。連續放好幾個，會一次給一個。</translation>
    </message>
    <message>
        <source>Fails the check unless this is true now. The text tells the learner what was expected.</source>
        <translation>條件現在不成立，檢查就不通過。文字會告訴學生預期的是什麼。</translation>
    </message>
    <message>
        <source>Lets frames pass until this is true, and fails the check if that takes too long.</source>
        <translation>讓影格經過，直到條件成立；等太久，檢查就不通過。</translation>
    </message>
    <message>
        <source>Lets frames pass, and fails the check if this is false in any of them.</source>
        <translation>讓影格經過；只要有一格條件不成立，檢查就不通過。</translation>
    </message>
    <message>
        <source>Lets frames pass, and fails the check if this is true in any of them.</source>
        <translation>讓影格經過；只要有一格條件成立，檢查就不通過。</translation>
    </message>
    <message>
        <source>Runs the learner&apos;s project for this many frames. There are 30 in a second.</source>
        <translation>讓學生的專案執行這麼多影格。一秒有 30 格。</translation>
    </message>
    <message>
        <source>Runs the learner&apos;s project until this is true. It never fails the check.</source>
        <translation>執行學生的專案，直到條件成立。它不會讓檢查不通過。</translation>
    </message>
    <message>
        <source>Starts the learner&apos;s project again as it was handed in, to try another situation.</source>
        <translation>把學生的專案還原成繳交時的樣子再執行，用來試另一種情況。</translation>
    </message>
    <message>
        <source>Clicks the green flag again, keeping variables and positions as they are.</source>
        <translation>再點一次綠旗，變數和位置都保持不變。</translation>
    </message>
    <message>
        <source>Moves one of the learner&apos;s sprites. At the start of a run it wins over the learner&apos;s own start position.</source>
        <translation>移動學生的一個角色。剛開始執行時，它會取代學生自己設的起始位置。</translation>
    </message>
    <message>
        <source>Moves or turns a sprite. Its top and bottom are those of its picture, whatever the costume.</source>
        <translation>移動或轉動角色。不管是哪個造型，頂端和底端都以圖案為準。</translation>
    </message>
    <message>
        <source>Presses a key and keeps it down.</source>
        <translation>按下一個鍵，並且按住不放。</translation>
    </message>
    <message>
        <source>Lets go of a key.</source>
        <translation>放開一個鍵。</translation>
    </message>
    <message>
        <source>Clicks the middle of a sprite, which takes one frame.</source>
        <translation>點一下角色的正中央，會花掉一個影格。</translation>
    </message>
    <message>
        <source>Answers the question that the learner&apos;s project is asking.</source>
        <translation>回答學生的專案正在問的問題。</translation>
    </message>
    <message>
        <source>Measures a sprite from how it moves, in steps and frames.</source>
        <translation>從角色實際的移動來測量，單位是點和影格。</translation>
    </message>
    <message>
        <source>How far a sprite has moved in the last few frames, up to 90.</source>
        <translation>角色在最近幾個影格移動了多遠，最多 90 格。</translation>
    </message>
    <message>
        <source>From the top of the second sprite up to the bottom of the first. Below zero if it has sunk in.</source>
        <translation>從第二個角色的頂端，往上到第一個角色底端的距離。陷進去時是負數。</translation>
    </message>
    <message>
        <source>The room between two sprites in any direction. Below zero if they overlap.</source>
        <translation>兩個角色之間的空隙，不分方向。重疊時是負數。</translation>
    </message>
    <message>
        <source>From the middle of one sprite&apos;s picture to the middle of the other&apos;s.</source>
        <translation>兩個角色圖案中心之間的距離。</translation>
    </message>
    <message>
        <source>Where the second sprite is, seen from the first: 0 is above and 90 is to the right.</source>
        <translation>從第一個角色看，第二個角色在哪個方向：0 是上方，90 是右邊。</translation>
    </message>
    <message>
        <source>The text in a sprite&apos;s bubble.</source>
        <translation>角色泡泡裡的文字。</translation>
    </message>
    <message>
        <source>Stands for a clone wherever a sprite is asked for. The first one made is 1.</source>
        <translation>代表一個分身，可以放在任何要選角色的地方。最先產生的是 1 號。</translation>
    </message>
    <message>
        <source>How many frames have passed since the green flag.</source>
        <translation>點擊綠旗之後，過了幾個影格。</translation>
    </message>
    <message>
        <source>Gives a number a name, under which the learner is told it after a miss.</source>
        <translation>幫數字取個名稱；沒通過時，會用這個名稱告訴學生它的值。</translation>
    </message>
    <message>
        <source>Whether two numbers are close enough.</source>
        <translation>兩個數是不是夠接近。</translation>
    </message>
    <message>
        <source>Whether two of the learner&apos;s sprites touch.</source>
        <translation>學生的兩個角色有沒有碰在一起。</translation>
    </message>
    <message>
        <source>Whether a sprite or clone is there.</source>
        <translation>某個角色或分身在不在。</translation>
    </message>
    <message>
        <source>In Scratch, true if the computer is on the internet. In Windfall it is always false.</source>
        <translation>在 Scratch 裡，電腦連上網路時成立。在 Windfall 裡永遠不成立。</translation>
    </message>
    <message>
        <source>Begins a check that earns nothing, but without which no marks count. It is for what the starter does already.</source>
        <translation>開始一項不給分的檢查，但它沒通過的話，所有分數都不算。用在起始專案本來就做得到的事。</translation>
    </message>
    <message>
        <source>Drops the sprite from high up, and looks at every step of its fall.</source>
        <translation>讓角色從高處落下，並查看落下的每一步。</translation>
    </message>
    <message>
        <source>Drops the sprite, and measures how much its y velocity changes in each frame.</source>
        <translation>讓角色落下，並測量它的 y 速度每個影格改變多少。</translation>
    </message>
    <message>
        <source>Drops the sprite several times, with the ground at other heights. It must stop there each time.</source>
        <translation>讓角色落下好幾次，每次地面的高度都不同。它每次都必須停在那裡。</translation>
    </message>
    <message>
        <source>Presses the key, with the ground at two heights. &quot;Only from&quot; also presses it in the air.</source>
        <translation>在兩種地面高度下按下按鍵。「只能從」還會在空中按鍵。</translation>
    </message>
    <message>
        <source>Drops the sprite, and measures how high it bounces.</source>
        <translation>讓角色落下，並測量它彈得多高。</translation>
    </message>
    <message>
        <source>Follows the first sprite round the second. A nudge tells gravity from a circle that is only drawn.</source>
        <translation>跟著第一個角色繞第二個角色轉。輕推一下，就能分辨是重力還是畫出來的圓。</translation>
    </message>
    <message>
        <source>Follows every clone of the sprite for some seconds.</source>
        <translation>跟著這個角色的每個分身看幾秒鐘。</translation>
    </message>
    <message>
        <source>Runs the project by itself and with each arrow key held. The middle of the sprite must never pass an edge.</source>
        <translation>先讓專案自己執行，再分別按住每個方向鍵。角色的中心不能超出邊緣。</translation>
    </message>
    <message>
        <source>Waits out a pause at the start, and undoes a late &quot;go to&quot;. It fails the check if the sprite never moves.</source>
        <translation>等過開頭的停頓，並撤銷較晚的「定位到」。如果角色一直不動，檢查就不通過。</translation>
    </message>
    <message>
        <source>A hint that is passed over if the learner already has blocks like those in its mouth. An empty slot there stands for anything.</source>
        <translation>如果學習者已經有像它裡面那樣的積木，就跳過這個提示。裡面的空格代表任何內容。</translation>
    </message>
    <message>
        <source>Sets one of the learner&apos;s variables, as its slider would.</source>
        <translation>設定學習者的一個變數，就像移動它的滑桿一樣。</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>green flag</source>
        <translation>綠旗</translation>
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
        <translation>「%1」和「%2」哪一個是 %3？這些分數是「%1」的。另一個會得 %4 分。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does what %2 should. These marks are for %2.</source>
        <translation>「%1」做到了 %2 該做的事。這些分數是 %2 的。</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>%1 never gets to this block, because the block above it starts a &quot;forever&quot; and waits for it to end. Should they be two scripts?</source>
        <translation>%1 永遠到不了這個積木，因為上面的積木啟動了「重複無限次」，還要等它結束。是不是該分成兩段程式？</translation>
    </message>
    <message>
        <source>%1 waits here until it touches %2, but nothing moves it while it waits. Should a block from below be inside the loop?</source>
        <translation>%1 在這裡等著碰到 %2，但等待時沒有任何東西移動它。下面是不是有個積木該放進迴圈裡？</translation>
    </message>
    <message>
        <source>%1 never gets past this block, because nothing can make its question come true. What should end it?</source>
        <translation>%1 永遠過不了這個積木，因為沒有任何東西能讓它的條件成立。該由什麼來結束它？</translation>
    </message>
    <message>
        <source>This block turns &quot;%2&quot; of %1 round, from %3 to %4, and in the same bounce another one turns it back. Are both needed?</source>
        <translation>這個積木讓 %1 的「%2」反向，從 %3 變成 %4，但同一次彈跳中另一個積木又把它轉回去。兩個都需要嗎？</translation>
    </message>
    <message>
        <source>At a bounce, &quot;%2&quot; of %1 goes from %3 to %4, so it leaves faster than it came. Can a real ball do that?</source>
        <translation>彈起時，%1 的「%2」從 %3 變成 %4，離開時比來的時候還快。真的球做得到嗎？</translation>
    </message>
    <message>
        <source>When %1 hits, &quot;%2&quot; goes from %3 to %4, so it only slows down and never turns round. Which sign should it have afterwards?</source>
        <translation>%1 撞上時，「%2」從 %3 變成 %4，只是變慢，卻沒有反向。之後它應該是正的還是負的？</translation>
    </message>
    <message>
        <source>%1 bounces once, but the next time it stops dead, although &quot;%2&quot; is %3. What is different the second time?</source>
        <translation>%1 彈了一次，下一次卻突然停住，雖然「%2」是 %3。第二次有什麼不同？</translation>
    </message>
    <message>
        <source>%1 always leaves the ground with &quot;%2&quot; at %4, however fast it came, so it bounces for ever. What should a bounce depend on?</source>
        <translation>不論來得多快，%1 離開地面時「%2」總是 %4，所以會永遠彈下去。彈跳應該由什麼決定？</translation>
    </message>
    <message>
        <source>%1 looks only once whether something is pressed, and never again. What would make it keep on looking?</source>
        <translation>%1 只看了一次有沒有按下，之後就不看了。要怎樣才能讓它一直看？</translation>
    </message>
    <message>
        <source>%1 looks only once whether it is touching something, at the very start. What would make it keep on looking?</source>
        <translation>%1 只在最開始看了一次有沒有碰到東西。要怎樣才能讓它一直看？</translation>
    </message>
    <message>
        <source>%1 asks whether it is touching the colour %2, but no other sprite or backdrop has exactly that colour. Can you pick it from the stage with the dropper?</source>
        <translation>%1 在問有沒有碰到顏色 %2，但其他角色和背景都沒有剛好是這個顏色的地方。可以用滴管從舞台上取色嗎？</translation>
    </message>
    <message>
        <source>%1 waits for the timer to be exactly %2, but the timer jumps on by a thirtieth of a second at a time. Which question would still be true a moment later?</source>
        <translation>%1 在等計時器剛好等於 %2，但計時器每次會跳三十分之一秒。哪一種條件在過一會兒之後仍然成立？</translation>
    </message>
    <message>
        <source>%1 waits for &quot;%2&quot; to be exactly %3, but it steps from %4 straight to %5. Which question would be true on the far side too?</source>
        <translation>%1 在等「%2」剛好等於 %3，但它從 %4 直接跳到了 %5。哪一種條件在跨過去之後也會成立？</translation>
    </message>
    <message>
        <source>The key makes &quot;%2&quot; %3, but this block of %1 sets it to 0 again before anything has moved. Which of the two should come last?</source>
        <translation>按鍵讓「%2」變成 %3，但還沒移動，%1 的這個積木就又把它設為 0。這兩個哪一個該放在後面？</translation>
    </message>
    <message>
        <source>While the key is held, %1 jumps again and again in mid-air, so it can fly. What has to be true before a real jump?</source>
        <translation>按著鍵時，%1 在空中一次又一次地跳，所以能飛。真正起跳之前，必須先滿足什麼條件？</translation>
    </message>
    <message>
        <source>A script that nothing starts</source>
        <translation>沒有東西啟動的程式</translation>
    </message>
    <message>
        <source>A variable&apos;s name typed as a word</source>
        <translation>把變數名稱當成文字輸入</translation>
    </message>
    <message>
        <source>&quot;Touching&quot; left on the mouse pointer</source>
        <translation>「碰到」還停在滑鼠游標</translation>
    </message>
    <message>
        <source>A colour that is nowhere on the stage</source>
        <translation>舞台上沒有的顏色</translation>
    </message>
    <message>
        <source>A message that nobody receives or sends</source>
        <translation>沒人接收或沒人送出的訊息</translation>
    </message>
    <message>
        <source>A key or touch that is tested only once</source>
        <translation>按鍵或碰撞只偵測一次</translation>
    </message>
    <message>
        <source>Blocks after a loop that never ends</source>
        <translation>永不結束的迴圈後面的積木</translation>
    </message>
    <message>
        <source>Infinity or NaN</source>
        <translation>Infinity 或 NaN</translation>
    </message>
    <message>
        <source>Clones that share one velocity</source>
        <translation>分身共用同一個速度</translation>
    </message>
    <message>
        <source>A velocity that moves nothing</source>
        <translation>沒有帶動任何東西的速度</translation>
    </message>
    <message>
        <source>A velocity that is set anew in every round</source>
        <translation>每一輪都被重設的速度</translation>
    </message>
    <message>
        <source>Gravity with the wrong sign</source>
        <translation>正負號相反的重力</translation>
    </message>
    <message>
        <source>A number that &quot;=&quot; waits for is stepped over</source>
        <translation>「=」等待的數被跨過去了</translation>
    </message>
    <message>
        <source>A sprite that passes through what it tests for</source>
        <translation>角色穿過了它要偵測的東西</translation>
    </message>
    <message>
        <source>A sprite that is stuck in the ground</source>
        <translation>角色卡在地面裡</translation>
    </message>
    <message>
        <source>A bounce that no ball would make</source>
        <translation>真的球不會有的彈跳</translation>
    </message>
    <message>
        <source>A fall that does not end on the ground</source>
        <translation>沒有停在地面上的落下</translation>
    </message>
    <message>
        <source>A velocity that grows while the sprite stands</source>
        <translation>角色站著不動，速度卻一直增加</translation>
    </message>
    <message>
        <source>A velocity that the green flag does not reset</source>
        <translation>綠旗沒有重設的速度</translation>
    </message>
    <message>
        <source>A jump that is undone before it begins</source>
        <translation>還沒開始就被抵銷的跳躍</translation>
    </message>
    <message>
        <source>A jump that works in the air too</source>
        <translation>在空中也能跳</translation>
    </message>
    <message>
        <source>A move between working out a pull and using it</source>
        <translation>算出拉力之後、使用之前就先移動</translation>
    </message>
    <message>
        <source>Motion without a loop</source>
        <translation>沒有迴圈的運動</translation>
    </message>
    <message>
        <source>Motion that gravity would not make</source>
        <translation>重力不會造成的運動</translation>
    </message>
    <message>
        <source>%1 waits for the message &quot;%2&quot;, but no script sends it. Which script should?</source>
        <translation>%1 在等訊息「%2」，但沒有任何程式送出它。該由哪段程式送出？</translation>
    </message>
    <message>
        <source>%1 sends the message &quot;%2&quot;, but no script receives it. Which sprite should be listening?</source>
        <translation>%1 送出了訊息「%2」，但沒有任何程式接收它。哪個角色該接收？</translation>
    </message>
    <message>
        <source>%1 falls right through %2, and only the edge of the stage stops it. How could it find out that it has landed?</source>
        <translation>%1 直接穿過了 %2，只有舞台邊緣擋住它。它要怎麼知道自己著地了？</translation>
    </message>
    <message>
        <source>%1 keeps moving towards the middle of %2, and ends up inside it. When should it stop falling?</source>
        <translation>%1 一直朝 %2 的中心移動，最後跑進了裡面。它該在什麼時候停止落下？</translation>
    </message>
    <message>
        <source>%1 goes back up by %3 here, and is left hanging in the air above %2. How far does it need to go back?</source>
        <translation>%1 在這裡往上退了 %3，結果懸在 %2 上方的空中。它需要退回多遠？</translation>
    </message>
    <message>
        <source>%1 falls only until it first touches %2. After that it can walk off into the air, and nothing pulls it back. Does gravity ever stop?</source>
        <translation>%1 只落到第一次碰到 %2 為止。之後它可以走到空中，也沒有東西把它拉回來。重力會停止嗎？</translation>
    </message>
    <message>
        <source>%1 works out the pull, then moves, and only then changes &quot;%2&quot;. So every step uses an old velocity, and lands a little too far out. Which order would be better?</source>
        <translation>%1 先算出拉力，接著移動，最後才改變「%2」。所以每一步用的都是舊的速度，落點會偏外一點。哪一種順序比較好？</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; is typed as a word, so it is only letters and not the variable&apos;s number. Where is the round block called &quot;%2&quot;?</source>
        <translation>在 %1 裡，「%2」是當成文字輸入的，所以只是幾個字，不是變數的數值。叫做「%2」的圓形積木在哪裡？</translation>
    </message>
    <message>
        <source>This run begins with &quot;%2&quot; at %3 and ends with it at %4, and the next green flag will begin there. What should %1 do with it at the start?</source>
        <translation>這次執行開始時「%2」是 %3，結束時是 %4，下一次點綠旗就會從那裡開始。%1 一開始該怎麼處理它？</translation>
    </message>
    <message>
        <source>There are no scripts yet, so nothing happens. Which block could start one?</source>
        <translation>還沒有任何程式，所以什麼都不會發生。哪個積木可以當開頭？</translation>
    </message>
    <message>
        <source>%1 has a block of its own called &quot;%2&quot;, but no script uses it. Where should it run?</source>
        <translation>%1 有一個叫做「%2」的函式積木，但沒有任何程式用到它。它該在哪裡執行？</translation>
    </message>
    <message>
        <source>These blocks of %1 never run, because there is no hat block on top of them. What should start them?</source>
        <translation>%1 的這些積木永遠不會執行，因為最上面沒有帽子形的積木。該由什麼來啟動它們？</translation>
    </message>
    <message>
        <source>%1 moves by &quot;%2&quot; only once, in the first frame. What would make it go on moving?</source>
        <translation>%1 只在第一格依「%2」移動了一次。要怎樣才能讓它繼續移動？</translation>
    </message>
    <message>
        <source>All the blocks of %1 are done in the first frame, so nobody sees it move. What would make it take step after step?</source>
        <translation>%1 的積木在第一格就全部做完了，所以沒人看到它移動。要怎樣才能讓它一步接一步地走？</translation>
    </message>
    <message>
        <source>In frame %2, &quot;%3&quot; of %1 has grown so large that it becomes %4. What keeps making it bigger?</source>
        <translation>在第 %2 格，%1 的「%3」大到變成了 %4。是什麼讓它一直變大？</translation>
    </message>
    <message>
        <source>In frame %2, this block of %1 gives %3, which is no number that can be used. What number goes into it there?</source>
        <translation>在第 %2 格，%1 的這個積木得到 %3，這不是能用的數。那時放進去的是什麼數？</translation>
    </message>
    <message>
        <source>In frame %2, this block of %1 divides by 0 and gives %3. Why is its second number 0 there?</source>
        <translation>在第 %2 格，%1 的這個積木除以 0，得到 %3。為什麼那時它的第二個數是 0？</translation>
    </message>
    <message>
        <source>In frame %4, %1 goes %3 steps at once and jumps right over %2, so it is never seen touching it. How could it look more often on the way?</source>
        <translation>在第 %4 格，%1 一次走了 %3 步，直接跳過 %2，所以從來沒被偵測到碰到它。要怎樣才能在途中多看幾次？</translation>
    </message>
    <message>
        <source>%1 goes %3 steps at once, so it touches %2 only by luck: from a slightly different height it would jump right over it. How could it look more often on the way?</source>
        <translation>%1 一次走 %3 步，碰到 %2 只是運氣好：高度稍微不同，就會直接跳過去。要怎樣才能在途中多看幾次？</translation>
    </message>
    <message>
        <source>All the clones of %1 change the same &quot;%2&quot;, because it is a variable for all sprites. How could each clone have one of its own?</source>
        <translation>%1 的所有分身都在改變同一個「%2」，因為它是適用於所有角色的變數。要怎樣讓每個分身都有自己的一個？</translation>
    </message>
    <message>
        <source>%2 stands still, but &quot;%3&quot; keeps growing, from %4 to %5 in less than a second. What should a velocity be while something stands?</source>
        <translation>%2 站著不動，「%3」卻一直增加，不到一秒就從 %4 變成 %5。靜止的東西，速度應該是多少？</translation>
    </message>
    <message>
        <source>%1 is still inside %2 in the frame after its bounce, so &quot;%3&quot; is turned round again and again. How could it get out first?</source>
        <translation>彈起後的下一格，%1 還在 %2 裡面，所以「%3」一再被反向。要怎樣讓它先出來？</translation>
    </message>
    <message>
        <source>%1 sinks slowly into %2. This block stops it, but in every frame gravity moves it down a little again. What could push it back out?</source>
        <translation>%1 慢慢陷進 %2。這個積木讓它停下，但每一格重力又把它往下移一點。什麼可以把它推回來？</translation>
    </message>
    <message>
        <source>%1 should climb out here, but it repeats until it touches %2, and it is touching already. When should the climbing stop?</source>
        <translation>%1 應該在這裡爬出來，但它重複到碰到 %2 為止，而它已經碰到了。該在什麼時候停止往上爬？</translation>
    </message>
    <message>
        <source>%1 glides down to a fixed height at one speed, whether %2 is there or not. What does a real fall do, and what ends it?</source>
        <translation>不管 %2 在不在那裡，%1 都以固定的速率滑行到固定的高度。真正的落下是怎樣的？又是什麼讓它結束？</translation>
    </message>
    <message>
        <source>%1 falls at %2 steps a frame, and then all at once at %3. Does a real fall have two speeds?</source>
        <translation>%1 每格落下 %2 步，然後突然變成 %3 步。真正的落下會有兩種速率嗎？</translation>
    </message>
    <message>
        <source>The whole fall of %1 happens in one frame, so nobody sees it. Which part should run without screen refresh, and which should not?</source>
        <translation>%1 的整個落下過程都發生在一格之內，所以沒人看得到。哪一部分該「執行完畢再更新畫面」，哪一部分不該？</translation>
    </message>
    <message>
        <source>The jump of %1 ends with a snap of %2 steps, where no other step is longer than %3. Do its steps up and its steps down add up to the same?</source>
        <translation>%1 的跳躍最後突然跳了 %2 步，而其他每一步都不超過 %3。往上的步數和往下的步數加起來一樣嗎？</translation>
    </message>
    <message>
        <source>%1 asks whether it is touching the mouse-pointer, and nothing else can stop its fall. What should it land on? Look at the little menu in this block.</source>
        <translation>%1 在問有沒有碰到滑鼠游標，而且沒有別的東西能讓它停止落下。它該落在什麼上面？看看這個積木裡的小選單。</translation>
    </message>
    <message>
        <source>%1 sets &quot;%2&quot; back to %3 in every round of the loop, so it can never build up. When should that happen?</source>
        <translation>%1 在迴圈的每一輪都把「%2」設回 %3，所以它永遠累積不起來。這件事該在什麼時候做？</translation>
    </message>
    <message>
        <source>%1 keeps changing &quot;%2&quot;, but no block moves by it. Which block should use it?</source>
        <translation>%1 一直在改變「%2」，但沒有積木依它來移動。哪個積木該用到它？</translation>
    </message>
    <message>
        <source>%1 uses &quot;%2&quot; as a place to be. Is a velocity a place, or how far to move in each frame?</source>
        <translation>%1 把「%2」當成位置來用。速度是位置，還是每一格要移動多遠？</translation>
    </message>
    <message>
        <source>%1 goes up and sticks at the top of the stage. In Scratch a bigger y is higher, so which sign makes things fall?</source>
        <translation>%1 往上跑，卡在舞台頂端。在 Scratch 裡 y 越大位置越高，那麼正號和負號，哪一個會讓東西落下？</translation>
    </message>
    <message>
        <source>This block of %1 makes &quot;%2&quot; bigger, not smaller: it goes from %3 to %4. Should it change the variable, or set it?</source>
        <translation>%1 的這個積木讓「%2」變大，而不是變小：從 %3 變成 %4。它應該用「改變」還是「設為」？</translation>
    </message>
    <message>
        <source>A velocity that is added to itself</source>
        <translation>速度被加到自己身上</translation>
    </message>
    <message>
        <source>A sprite or picture that is not there</source>
        <translation>不存在的角色或圖片</translation>
    </message>
    <message>
        <source>%1 looks for the sprite &quot;%2&quot;, but this project has none of that name. Which sprite should it be?</source>
        <translation>%1 要找角色「%2」，但這個專案裡沒有這個名稱的角色。應該是哪一個角色？</translation>
    </message>
    <message>
        <source>%1 asks for the picture &quot;%2&quot;, but there is none of that name. Which one should it be?</source>
        <translation>%1 要換成圖片「%2」，但沒有這個名稱的圖片。應該是哪一張？</translation>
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
        <translation>開啟編輯器。</translation>
    </message>
    <message>
        <source>Explains one command.</source>
        <translation>說明一個指令的用法。</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>Windfall: snap Scratch blocks together and study gravity.</source>
        <translation>Windfall：拼 Scratch 積木，研究重力。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>--%1 is given twice.</source>
        <translation>--%1 出現了兩次。</translation>
    </message>
    <message>
        <source>--%1 needs a value after it.</source>
        <translation>--%1 後面要接一個值。</translation>
    </message>
    <message>
        <source>Something is missing. Usage: %1.</source>
        <translation>少了一些東西。用法：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one word too many.</source>
        <translation>「%1」是多出來的。</translation>
    </message>
    <message>
        <source>%1 See &quot;windfall %2 --help&quot;.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1請看「windfall %2 --help」。</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;. See &quot;windfall --help&quot;.</source>
        <translation>沒有「%1」這個選項。請看「windfall --help」。</translation>
    </message>
    <message>
        <source>The editor opens one project and takes no options. See &quot;windfall --help&quot;.</source>
        <translation>編輯器一次只開一個專案，也不接受選項。請看「windfall --help」。</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>找不到名叫「%1」的檔案。</translation>
    </message>
    <message>
        <source>There is no command, file or example called &quot;%1&quot;. See &quot;windfall --help&quot;.</source>
        <translation>找不到名叫「%1」的指令、檔案或範例。請看「windfall --help」。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; must end in .sb3 or .txt.</source>
        <translation>名稱「%1」的結尾必須是 .sb3 或 .txt。</translation>
    </message>
    <message>
        <source>Saves a project as .sb3 or as script text.</source>
        <translation>把專案存成 .sb3 或程式文字。</translation>
    </message>
    <message>
        <source>Lists the bundled examples.</source>
        <translation>列出內建的範例。</translation>
    </message>
    <message>
        <source>The name at the start of each line can stand for a project file.</source>
        <translation>每一行開頭的名稱，都可以當作專案檔案來用。</translation>
    </message>
    <message>
        <source>After the exercise, name a file that ends in .exercise.</source>
        <translation>請在練習後面，寫上結尾是 .exercise 的檔名。</translation>
    </message>
    <message>
        <source>Lists the bundled exercises.</source>
        <translation>列出內建的練習。</translation>
    </message>
    <message>
        <source>With NAME and FILE, saves the teacher&apos;s copy of one, to change in the editor.</source>
        <translation>加上 NAME 和 FILE，會儲存該練習的教師版，可以在編輯器裡修改。</translation>
    </message>
    <message>
        <source>Only one report can go to standard output.</source>
        <translation>只能有一份報告送到標準輸出。</translation>
    </message>
    <message>
        <source>The exercise &quot;%1&quot; has no checks.</source>
        <translation>練習「%1」沒有任何檢查。</translation>
    </message>
    <message>
        <source>There is nothing to mark in &quot;%1&quot;.</source>
        <translation>「%1」裡沒有可以批改的作業。</translation>
    </message>
    <message>
        <source>Marks submissions.</source>
        <translation>批改作業。</translation>
    </message>
    <message>
        <source>EXERCISE is an .exercise file or the name of a bundled one.
A zip of submissions counts as a folder.</source>
        <translation>EXERCISE 是 .exercise 檔案，或內建練習的名稱。
作業的 zip 壓縮檔會當成資料夾處理。</translation>
    </message>
    <message>
        <source>Writes a report with a picture of each stage.</source>
        <translation>輸出報告，附上每份作業的舞台畫面。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is named twice and would be overwritten. Pick another name.</source>
        <translation>「%1」出現了兩次，會被覆蓋掉。請換一個名稱。</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 需要 %2 到 %3 的整數，不能是「%4」。</translation>
    </message>
    <message>
        <source>--csv and --watch need each other, as in --csv fall.csv --watch Player.y.</source>
        <translation>--csv 和 --watch 要一起用，例如 --csv fall.csv --watch Player.y。</translation>
    </message>
    <message>
        <source>--scale needs --csv and --watch.</source>
        <translation>--scale 要搭配 --csv 和 --watch。</translation>
    </message>
    <message>
        <source>--scale needs the pixels in a metre, from %1 to %2, not &quot;%3&quot;.</source>
        <translation>--scale 需要一公尺的像素數，範圍是 %1 到 %2，不能是「%3」。</translation>
    </message>
    <message>
        <source>Runs a project without a window.</source>
        <translation>不開視窗，直接執行專案。</translation>
    </message>
    <message>
        <source>The same project, seed and input always give the same result.
&quot;-&quot; as an output file is standard output.</source>
        <translation>專案、亂數種子和輸入都相同時，結果一定相同。
輸出檔寫成「-」代表標準輸出。</translation>
    </message>
    <message>
        <source>Seed of the random numbers. Default: 1.</source>
        <translation>亂數種子。預設：1。</translation>
    </message>
    <message>
        <source>Keys, mouse and answers, as JSON.</source>
        <translation>按鍵、滑鼠和答案，格式是 JSON。</translation>
    </message>
    <message>
        <source>Write the state after every frame, as JSON Lines.</source>
        <translation>輸出每個影格之後的狀態，格式是 JSON Lines。</translation>
    </message>
    <message>
        <source>Write the state after the last frame.</source>
        <translation>輸出最後一個影格之後的狀態。</translation>
    </message>
    <message>
        <source>Write the stage after the last frame, as a PNG.</source>
        <translation>把最後一個影格的舞台輸出成 PNG。</translation>
    </message>
    <message>
        <source>Write what is watched after every frame, for a spreadsheet.</source>
        <translation>輸出每個影格的觀測值，給試算表使用。</translation>
    </message>
    <message>
        <source>A variable, or x, y, &quot;y velocity&quot;, speed, ... May be repeated.</source>
        <translation>一個變數，或是 x、y、&quot;y velocity&quot;、speed 等。可以重複指定。</translation>
    </message>
    <message>
        <source>Measure in metres and seconds, with this many pixels in a metre.</source>
        <translation>用公尺和秒來測量，並指定一公尺有幾個像素。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not read whole, so it is not replaced. Pick another name for the new file.</source>
        <translation>「%1」沒有完整讀入，所以不會被取代。請替新檔案取另一個名稱。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds work that would be lost. Pick another name, or delete it first.</source>
        <translation>「%1」裡的成果會遺失。請改用別的名稱，或先把它刪除。</translation>
    </message>
    <message>
        <source>Standard output did not take the result. Is the disk full?</source>
        <translation>結果無法寫到標準輸出。磁碟滿了嗎？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds other work and would be overwritten. Is the name of the file to write missing?</source>
        <translation>「%1」裡有別的成果，會被覆寫。是不是漏了要寫入的檔名？</translation>
    </message>
    <message>
        <source>The run was cut off after %1 frames. Give --frames for another length.</source>
        <translation>執行到 %1 格就被中止了。要改長度，請加上 --frames。</translation>
    </message>
    <message>
        <source>Run exactly N frames. Default: until scripts and input end, at most 9000.</source>
        <translation>剛好執行 N 格。預設：直到程式和輸入都結束，最多 9000 格。</translation>
    </message>
    <message>
        <source>For spreadsheets that write 9,81: semicolons between the cells.</source>
        <translation>給把小數寫成 9,81 的試算表用：儲存格之間用分號。</translation>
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
        <translation>有些名稱不是 UTF-8，文字可能不正確。請用 --names-in 指定編碼，例如 Big5、GBK 或 windows-1252。</translation>
    </message>
    <message>
        <source>Writes a row for each learner, for a spreadsheet.</source>
        <translation>每位學生寫一列，供試算表使用。</translation>
    </message>
    <message>
        <source>The class&apos;s names, as CSV. It shows who is missing.</source>
        <translation>全班的名字，CSV 格式。用來看出誰沒交。</translation>
    </message>
    <message>
        <source>The encoding of names that are not UTF-8, such as Big5.</source>
        <translation>不是 UTF-8 的名稱所用的編碼，例如 Big5。</translation>
    </message>
    <message>
        <source>Writes a row for each file, for a spreadsheet.</source>
        <translation>每個檔案寫一列，供試算表使用。</translation>
    </message>
    <message>
        <source>Say which column to fit, as in --of y.</source>
        <translation>請指定要擬合的欄，例如 --of y。</translation>
    </message>
    <message>
        <source>Say what to fit: --model line or --model parabola.</source>
        <translation>請指定要擬合什麼：--model line 或 --model parabola。</translation>
    </message>
    <message>
        <source>--%1 needs a number, not &quot;%2&quot;.</source>
        <translation>--%1 需要一個數字，不能是「%2」。</translation>
    </message>
    <message>
        <source>--from must not be larger than --to.</source>
        <translation>--from 不能大於 --to。</translation>
    </message>
    <message>
        <source>%1 Choose one with --against.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1請用 --against 選一欄。</translation>
    </message>
    <message>
        <source>The model needs %1 rows with different numbers under &quot;%2&quot;, none of them huge. Rows in range: %3.</source>
        <translation>這個模型需要 %1 列，「%2」的數字要各不相同，而且不能太大。範圍內的列數：%3。</translation>
    </message>
    <message>
        <source>Nothing can be fitted to &quot;%1&quot;. %2</source>
        <extracomment>%2 is a whole sentence that calls the file &quot;it&quot;.</extracomment>
        <translation>無法擬合「%1」。%2</translation>
    </message>
    <message>
        <source>Fits a line or a parabola to measurements.</source>
        <translation>用直線或拋物線擬合測量資料。</translation>
    </message>
    <message>
        <source>FILE is a table from Tracker, phyphox, Vernier, PASCO, a spreadsheet or &quot;windfall run&quot;.
It prints JSON with the points used and the coefficients, lowest power first.</source>
        <translation>FILE 是來自 Tracker、phyphox、Vernier、PASCO、試算表或「windfall run」的表格。
輸出的 JSON 含有用到的點數和係數，係數從最低次開始。</translation>
    </message>
    <message>
        <source>The column to fit. Its unit may be left out.</source>
        <translation>要擬合的欄。單位可以省略。</translation>
    </message>
    <message>
        <source>The column for x. Default: the time.</source>
        <translation>當作 x 的欄。預設：時間。</translation>
    </message>
    <message>
        <source>Either &quot;line&quot; or &quot;parabola&quot;.</source>
        <translation>「line」（直線）或「parabola」（拋物線）。</translation>
    </message>
    <message>
        <source>Leave out rows whose x is smaller.</source>
        <translation>略過 x 比這個小的列。</translation>
    </message>
    <message>
        <source>Leave out rows whose x is larger.</source>
        <translation>略過 x 比這個大的列。</translation>
    </message>
    <message>
        <source>The encoding of a text file that is not UTF-8, such as Big5.</source>
        <translation>不是 UTF-8 的文字檔所用的編碼，例如 Big5。</translation>
    </message>
    <message>
        <source>Says what is likely to be wrong with a project&apos;s scripts.</source>
        <translation>指出專案的程式可能哪裡有問題。</translation>
    </message>
    <message>
        <source>It prints a line for each cause, the likeliest first, and nothing for a sound project.</source>
        <translation>每個原因印出一行，最可能的在最前面；專案沒問題就什麼都不印。</translation>
    </message>
    <message>
        <source>Watch N frames from the green flag. Default: 300.</source>
        <translation>從綠旗開始觀察 N 個影格。預設：300。</translation>
    </message>
    <message>
        <source>Print each line as a JSON object.</source>
        <translation>每一行印成一個 JSON 物件。</translation>
    </message>
    <message>
        <source>Write the stage in every frame, as a GIF that loops.</source>
        <translation>把每個影格的舞台寫成循環播放的 GIF。</translation>
    </message>
    <message>
        <source>PROJECT is an .sb3, .sb2, .sb or .txt file, or the name of an example.
Exit status: 0 done, 1 the input is at fault, 2 the command is.
</source>
        <translation>PROJECT 是 .sb3、.sb2、.sb 或 .txt 檔案，或是範例的名稱。
結束代碼：0 完成，1 輸入有問題，2 指令有問題。
</translation>
    </message>
    <message>
        <source>IN is an .sb3, .sb2, .sb or .txt file, or the name of an example.
OUT ends in .sb3 or .txt. &quot;-&quot; prints the text.</source>
        <translation>IN 是 .sb3、.sb2、.sb 或 .txt 檔案，或是範例的名稱。
OUT 的結尾是 .sb3 或 .txt。用「-」會直接顯示文字。</translation>
    </message>
</context>
<context>
    <name>DataDialog</name>
    <message>
        <source>Real Data</source>
        <translation>真實資料</translation>
    </message>
    <message>
        <source>Choose the columns, and click the row where the motion begins.</source>
        <translation>選好欄位，再點一下運動開始的那一列。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>測量值</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>橫向位置</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>時間單位</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>長度單位</translation>
    </message>
    <message>
        <source>It counts downwards</source>
        <translation>往下為正</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較對象</translation>
    </message>
    <message>
        <source>Start where the sprite starts</source>
        <translation>和角色從同一處開始</translation>
    </message>
    <message>
        <source>Shift the time by</source>
        <translation>時間移動</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>and the zero by</source>
        <translation>零點移動</translation>
    </message>
    <message>
        <source>Show on the Plot</source>
        <translation>顯示在圖表上</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>測量資料</translation>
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
        <translation>分鐘</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>公尺</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>公分</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>公釐</translation>
    </message>
    <message>
        <source>Choose two different columns that have numbers in the same rows.</source>
        <translation>請選兩個不同的欄，而且它們要在同樣的列裡有數字。</translation>
    </message>
</context>
<context>
    <name>DataImport</name>
    <message>
        <source>&quot;%1&quot; cannot be used as real data</source>
        <translation>「%1」不能當作真實資料</translation>
    </message>
    <message>
        <source>There is no sprite to compare it with</source>
        <translation>沒有可以比較的角色</translation>
    </message>
    <message>
        <source>Add a sprite, and open the data again.</source>
        <translation>請先新增一個角色，再重新開啟資料。</translation>
    </message>
    <message>
        <source>Open Real Data</source>
        <translation>開啟真實資料</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>There is no table to paste</source>
        <translation>沒有可以貼上的表格</translation>
    </message>
    <message>
        <source>First select the columns in your spreadsheet or in Tracker, and copy them.</source>
        <translation>請先在試算表或 Tracker 裡選取那些欄，再複製。</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>貼上的資料</translation>
    </message>
</context>
<context>
    <name>DataTable</name>
    <message>
        <source>%1 The columns are %2.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1現有的欄是 %2。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 欄</translation>
    </message>
    <message>
        <source>More than one column is called &quot;%1&quot;.</source>
        <translation>不只一欄叫做「%1」。</translation>
    </message>
    <message>
        <source>No column is called &quot;%1&quot;.</source>
        <translation>沒有叫做「%1」的欄。</translation>
    </message>
    <message>
        <source>No column is called &quot;time&quot; or &quot;t&quot;.</source>
        <translation>沒有叫做「時間」、「time」或「t」的欄。</translation>
    </message>
    <message>
        <source>More than one column could be the time.</source>
        <translation>不只一欄可能是時間。</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. That comma could mark thousands or a fraction. Save the numbers without thousands marks, and with decimal points.</source>
        <translation>第 %1 行的「%3」是「%2」。這個逗號可能是千分位，也可能是小數點。請去掉千分位，並用句點當小數點再儲存。</translation>
    </message>
    <message>
        <source>There are no numbers under &quot;%1&quot;.</source>
        <translation>「%1」下面沒有數字。</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. Write plain numbers there, like -1.5, all in one unit.</source>
        <translation>第 %1 行的「%3」是「%2」。請寫成像 -1.5 這樣的一般數字，並使用同一種單位。</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. Rows without a number there are left out.</source>
        <translation>第 %1 行的「%3」是「%2」。這一欄沒有數字的列會被略過。</translation>
    </message>
    <message>
        <source>It has more than %1 columns. Save only those that you need.</source>
        <translation>它超過 %1 欄。請只儲存需要的欄。</translation>
    </message>
    <message>
        <source>It has more than %1 cells. Save only the columns that you need.</source>
        <translation>它超過 %1 個儲存格。請只儲存需要的欄。</translation>
    </message>
    <message>
        <source>Its rows have more cells than it has headings. If its numbers have decimal commas, save it with semicolons or tabs between the cells.</source>
        <translation>每一列的儲存格比標題還多。如果數字用逗號當小數點，請改用分號或定位字元分隔儲存格再儲存。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>It has only one column. Between the cells there must be commas, semicolons or tabs.</source>
        <translation>它只有一欄。儲存格之間必須是逗號、分號或定位字元。</translation>
    </message>
    <message>
        <source>It has no rows of numbers.</source>
        <translation>它沒有任何一列數字。</translation>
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
        <translation>要丟掉這些內容嗎？</translation>
    </message>
    <message>
        <source>What you have made here is not kept yet.</source>
        <translation>你在這裡做的東西還沒有保留下來。</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>丟掉</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>「%1」太大，無法開啟。上限是 %2 MB。</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>找不到名叫「%1」的檔案。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a file.</source>
        <translation>「%1」是資料夾，不是檔案。</translation>
    </message>
    <message>
        <source>You are not allowed to read &quot;%1&quot;.</source>
        <translation>你沒有讀取「%1」的權限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read. Check that its disk is plugged in.</source>
        <translation>無法讀取「%1」。請確認磁碟有插好。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked. If another program has it open, close it there. If not, you may not be allowed to read it.</source>
        <translation>「%1」被鎖住了。如果另一個程式正開著它，請在那裡關閉。如果沒有，可能是你沒有讀取它的權限。</translation>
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
        <translation>動能由質量和速率決定。位能由質量、重力和高度決定。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>公斤</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>Measure it from the motion</source>
        <translation>從運動測量</translation>
    </message>
    <message>
        <source>The ground is at y</source>
        <translation>地面的 y</translation>
    </message>
    <message>
        <source>Use These</source>
        <translation>使用這些值</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>There is no example called &quot;%1&quot;.</source>
        <translation>找不到名叫「%1」的範例。</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Checks</source>
        <translation>檢查</translation>
    </message>
</context>
<context>
    <name>ExerciseFile</name>
    <message>
        <source>&quot;%1&quot; is not a Windfall exercise, or it is damaged. Ask for a new copy.</source>
        <translation>「%1」不是 Windfall 的練習，或是已經損壞。請再要一份新的。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was made by a newer Windfall. Update Windfall to open it.</source>
        <translation>「%1」是用較新版的 Windfall 做的。請更新 Windfall 再開啟。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has lost its part &quot;%2&quot;. Ask for a new copy.</source>
        <translation>「%1」少了「%2」這個部分。請再要一份新的。</translation>
    </message>
    <message>
        <source>There is no exercise called &quot;%1&quot;. &quot;windfall exercises&quot; lists the bundled ones.</source>
        <translation>找不到名叫「%1」的練習。「windfall exercises」會列出內建的練習。</translation>
    </message>
</context>
<context>
    <name>ExerciseStep</name>
    <message>
        <source>Read</source>
        <translation>閱讀</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>動手做</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試試看</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>測量</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>預測</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解釋</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>%1 at the end</source>
        <extracomment>%1 is something like &quot;Ball: y&quot;.</extracomment>
        <translation>%1 最後的值</translation>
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
        <translation>%1 停下或反彈前的時間</translation>
    </message>
</context>
<context>
    <name>ExperimentDialog</name>
    <message>
        <source>Experiment</source>
        <translation>實驗</translation>
    </message>
    <message>
        <source>Copies of your project run from the green flag, each with another value of one variable. No keys are pressed.</source>
        <translation>專案的複本會從綠旗開始執行，每一次把一個變數換成不同的值。過程中不會按任何鍵。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>改變</translation>
    </message>
    <message>
        <source>From</source>
        <translation>從</translation>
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
        <translation>測量</translation>
    </message>
    <message>
        <source>When to measure</source>
        <translation>何時測量</translation>
    </message>
    <message>
        <source>Each run lasts</source>
        <translation>每次執行</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>最後的值</translation>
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
        <translation>停下或反彈前的時間</translation>
    </message>
    <message>
        <source>Sketch First</source>
        <translation>先畫預測</translation>
    </message>
    <message>
        <source>Draw the result that you expect, and run it afterwards</source>
        <translation>先畫出你預測的結果，之後再執行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>That would take more than %1 runs. Make the steps larger.</source>
        <translation>這樣要執行超過 %1 次。請把每次增加的量調大。</translation>
    </message>
    <message>
        <source>There is nothing to change</source>
        <translation>沒有可以改變的東西</translation>
    </message>
    <message>
        <source>An experiment tries many values of a variable. Make one, such as &quot;height&quot;, and use it in a script.</source>
        <translation>實驗會試一個變數的許多值。請建立一個變數，例如「高度」，並在程式裡使用它。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>The file could not be opened</source>
        <translation>無法開啟檔案</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>要取代這個檔案嗎？</translation>
    </message>
    <message>
        <source>There is already a file called &quot;%1&quot;.</source>
        <translation>已經有名叫「%1」的檔案了。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>The file is not saved</source>
        <translation>檔案沒有儲存</translation>
    </message>
    <message>
        <source>Your work is still open here.</source>
        <translation>你做的東西都還在這裡。</translation>
    </message>
    <message>
        <source>Save Somewhere Else…</source>
        <translation>存到別的地方…</translation>
    </message>
    <message>
        <source>What shall the file be called?</source>
        <translation>檔案要叫什麼名字？</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下載</translation>
    </message>
    <message>
        <source>It goes to your browser&apos;s downloads.</source>
        <translation>它會存到瀏覽器的下載項目裡。</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>These files are more than %1 MB together. Choose fewer at a time.</source>
        <translation>這些檔案加起來超過 %1 MB。請一次少選幾個。</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>「%1」太大，無法開啟。上限是 %2 MB。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read. If it is a folder, choose the files in it.</source>
        <translation>無法讀取「%1」。如果它是資料夾，請選擇裡面的檔案。</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>找不到名叫「%1」的檔案。</translation>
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
        <translation>斜率變化 %1</translation>
    </message>
    <message>
        <source>%1 is not straight here, so it has no one slope. On average it is %2.</source>
        <translation>「%1」在這裡不是直線，所以沒有固定的斜率。平均斜率是 %2。</translation>
    </message>
    <message>
        <source>%1 stays level.</source>
        <translation>「%1」保持不變。</translation>
    </message>
    <message>
        <source>%1 goes up by %2 %3.</source>
        <translation>%3，「%1」增加 %2。</translation>
    </message>
    <message>
        <source>%1 goes down by %2 %3.</source>
        <translation>%3，「%1」減少 %2。</translation>
    </message>
    <message>
        <source>%1 is not straight here, and not a parabola either. Try a shorter stretch.</source>
        <translation>「%1」在這裡不是直線，也不是拋物線。試試短一點的一段。</translation>
    </message>
    <message>
        <source>%1 follows a parabola, with an acceleration of %2.</source>
        <translation>「%1」是一條拋物線，加速度是 %2。</translation>
    </message>
    <message>
        <source>%1 is not straight here: its slope changes by %2 %3.</source>
        <translation>「%1」在這裡不是直線：%3，斜率改變 %2。</translation>
    </message>
    <message>
        <source>%1 follows a parabola. If it is in metres, its acceleration is %2.</source>
        <translation>「%1」是一條拋物線。如果它的單位是公尺，加速度就是 %2。</translation>
    </message>
    <message>
        <source>So few points always fit.</source>
        <translation>點這麼少，一定會吻合。</translation>
    </message>
    <message>
        <source>It fits exactly.</source>
        <translation>完全吻合。</translation>
    </message>
    <message>
        <source>It fits only to about %1, so that is an average.</source>
        <translation>只吻合到相差約 %1，所以這是平均值。</translation>
    </message>
    <message>
        <source>It fits well, to about %1.</source>
        <translation>很吻合，只差大約 %1。</translation>
    </message>
    <message>
        <source>The points scatter around it by about %1.</source>
        <translation>各點散布在它附近，相差大約 %1。</translation>
    </message>
    <message>
        <source>The fit misses by about %1.</source>
        <translation>擬合的線差了大約 %1。</translation>
    </message>
    <message>
        <source>each second</source>
        <translation>每過一秒</translation>
    </message>
    <message>
        <source>each frame</source>
        <translation>每過一格</translation>
    </message>
    <message>
        <source>each time %1 goes up by %2</source>
        <extracomment>As in &quot;goes up by 3 each time angle goes up by 1&quot;.</extracomment>
        <translation>「%1」每增加 %2</translation>
    </message>
    <message>
        <source>That is a velocity of %1.</source>
        <translation>也就是說，速度是 %1。</translation>
    </message>
    <message>
        <source>That is an acceleration of %1.</source>
        <translation>也就是說，加速度是 %1。</translation>
    </message>
    <message>
        <source>The slope is %1.</source>
        <translation>斜率是 %1。</translation>
    </message>
    <message>
        <source>The parabola is highest at %1.</source>
        <translation>拋物線在 %1 最高。</translation>
    </message>
    <message>
        <source>The parabola is lowest at %1.</source>
        <translation>拋物線在 %1 最低。</translation>
    </message>
    <message>
        <source>held by the edge</source>
        <translation>被邊緣擋住</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>不吻合</translation>
    </message>
    <message>
        <source>The stage&apos;s edge holds the sprite here, so this is not its real motion. Drag across another stretch.</source>
        <translation>角色在這裡被舞台邊緣擋住了，這不是它真正的運動。請拖曳過另一段。</translation>
    </message>
    <message>
        <source>There is no smooth line here to measure. Drag across a longer stretch.</source>
        <translation>這裡沒有平順的線可以測量。請拖曳過更長的一段。</translation>
    </message>
    <message>
        <source>The stage&apos;s edge holds the sprite for a while, so only %1 to %2 is used.</source>
        <translation>角色有一段時間被舞台邊緣擋住，所以只用了 %1 到 %2。</translation>
    </message>
    <message>
        <source>There is a jump, a bounce or a rest, so only %1 to %2 is used.</source>
        <translation>這裡有跳動、反彈或靜止，所以只用了 %1 到 %2。</translation>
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
        <translation>「%1」在這裡不是直線：斜率從 %2 變成 %3。</translation>
    </message>
</context>
<context>
    <name>Gradebook</name>
    <message>
        <source>Nobody&apos;s name is on this file.</source>
        <translation>這個檔案上沒有任何人的名字。</translation>
    </message>
    <message>
        <source>Two learners have this name. Whose is it?</source>
        <translation>有兩位學生叫這個名字。這是誰的？</translation>
    </message>
    <message>
        <source>Not on the roster. Is it %1?</source>
        <translation>不在名單上。是 %1 嗎？</translation>
    </message>
    <message>
        <source>Not on the roster.</source>
        <translation>不在名單上。</translation>
    </message>
    <message>
        <source>No file with this name was handed in.</source>
        <translation>沒有用這個名字交來的檔案。</translation>
    </message>
    <message>
        <source>The newest file, &quot;%1&quot;, is damaged. These marks are for an earlier one.</source>
        <translation>最新的檔案「%1」損壞了。這些分數是較早那一份的。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is just as new, and gets %2.</source>
        <translation>「%1」一樣新，會得 %2 分。</translation>
    </message>
    <message>
        <source>No project was handed in.</source>
        <translation>沒有交專案。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a project.</source>
        <translation>「%1」不是專案。</translation>
    </message>
    <message>
        <source>The letters of this name may be wrong.</source>
        <translation>這個名字的文字可能不正確。</translation>
    </message>
    <message>
        <source>It was saved by someone called &quot;%1&quot;.</source>
        <translation>儲存它的人叫「%1」。</translation>
    </message>
    <message>
        <source>This is a draft, which was not handed in. It would get %1.</source>
        <translation>這是草稿，並沒有交出來。它會得 %1 分。</translation>
    </message>
    <message>
        <source>You gave %1 before this work came. Does that still hold?</source>
        <translation>這份作業交來之前，你給了 %1 分。現在還算數嗎？</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>This Windfall does not have the exercise &quot;%1&quot;.</source>
        <translation>這個 Windfall 沒有「%1」這個練習。</translation>
    </message>
    <message>
        <source>This was handed in for another exercise: &quot;%1&quot;.</source>
        <translation>這是另一個練習的作業：「%1」。</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Noto and other fonts</source>
        <translation>Noto 等字型</translation>
    </message>
    <message>
        <source>Built with, under these licences</source>
        <translation>使用的元件與授權條款</translation>
    </message>
    <message>
        <source>Windfall is not made or supported by the Scratch Foundation.</source>
        <translation>Windfall 不是由 Scratch 基金會製作或支援的。</translation>
    </message>
    <message>
        <source>About Windfall</source>
        <translation>關於 Windfall</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>鍵盤快速鍵</translation>
    </message>
    <message>
        <source>A studio for snapping blocks together and studying gravity. It opens and saves Scratch 3 projects, and sends your work to nobody.</source>
        <translation>拼積木、研究重力的工作室。可以開啟和儲存 Scratch 3 專案，而且不會把你的作品傳給任何人。</translation>
    </message>
    <message>
        <source>Read the Licences</source>
        <translation>閱讀授權條款</translation>
    </message>
</context>
<context>
    <name>InputScript</name>
    <message>
        <source>There is no key &quot;%1&quot;. Use one letter or digit, or: space, enter, left arrow, right arrow, up arrow, down arrow.</source>
        <translation>沒有「%1」這個鍵。請用一個字母或數字，或是：space、enter、left arrow、right arrow、up arrow、down arrow。</translation>
    </message>
    <message>
        <source>&quot;down&quot; must be true or false.</source>
        <translation>&quot;down&quot; 必須是 true 或 false。</translation>
    </message>
    <message>
        <source>&quot;mouse&quot; must be two numbers, such as [-120, 40].</source>
        <translation>&quot;mouse&quot; 必須是兩個數字，例如 [-120, 40]。</translation>
    </message>
    <message>
        <source>It must have just one of &quot;key&quot;, &quot;mouse&quot; and &quot;answer&quot;.</source>
        <translation>&quot;key&quot;、&quot;mouse&quot; 和 &quot;answer&quot; 必須剛好有一個。</translation>
    </message>
    <message>
        <source>&quot;answer&quot; must be text.</source>
        <translation>&quot;answer&quot; 必須是文字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing here. Use: frame, key, mouse, down, answer, comment.</source>
        <translation>這裡不能用「%1」。請用：frame、key、mouse、down、answer、comment。</translation>
    </message>
    <message>
        <source>It needs a &quot;frame&quot;, which is a whole number from 1 up.</source>
        <translation>必須有 &quot;frame&quot;，而且是 1 以上的整數。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it again as UTF-8.</source>
        <translation>它不是 UTF-8 文字。請用 UTF-8 重新儲存。</translation>
    </message>
    <message>
        <source>It must be a list of events between [ and ].</source>
        <translation>內容必須是放在 [ 和 ] 之間的一串事件。</translation>
    </message>
    <message>
        <source>The input file &quot;%1&quot; cannot be used. %2</source>
        <extracomment>%2 is a whole sentence that gives the cause.</extracomment>
        <translation>無法使用輸入檔「%1」。%2</translation>
    </message>
    <message>
        <source>Event %2 of the input file &quot;%1&quot; cannot be used. %3</source>
        <extracomment>%3 is a whole sentence that gives the cause.</extracomment>
        <translation>無法使用輸入檔「%1」的第 %2 個事件。%3</translation>
    </message>
</context>
<context>
    <name>JsonParser</name>
    <message>
        <source>Its blocks are nested more than %1 deep.</source>
        <translation>它的積木套疊超過 %1 層。</translation>
    </message>
    <message>
        <source>It holds more than %L1 values.</source>
        <translation>裡面的值超過 %L1 個。</translation>
    </message>
    <message>
        <source>One of its tables has more than %L1 entries.</source>
        <translation>其中一個表格的資料超過 %L1 筆。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>Its JSON text stops before the end.</source>
        <translation>它的 JSON 文字還沒結束就斷掉了。</translation>
    </message>
    <message>
        <source>Its JSON text has a mistake in line %1, column %2, where it says: %3</source>
        <translation>它的 JSON 文字在第 %1 行第 %2 個字有錯，那裡寫著：%3</translation>
    </message>
    <message>
        <source>Its JSON text is longer than %1 MB.</source>
        <translation>它的 JSON 文字超過 %1 MB。</translation>
    </message>
</context>
<context>
    <name>LabForm</name>
    <message>
        <source>Pixels in a metre</source>
        <translation>一公尺的像素數</translation>
    </message>
    <message>
        <source>pixels = 1 m</source>
        <translation>像素 = 1 公尺</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message>
        <source>My question</source>
        <translation>我的問題</translation>
    </message>
    <message>
        <source>What I expected</source>
        <translation>我的預測</translation>
    </message>
    <message>
        <source>What I measured</source>
        <translation>我的測量</translation>
    </message>
    <message>
        <source>What I found</source>
        <translation>我的發現</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>The scripts</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>On the stage, %1 pixels are one metre.</source>
        <translation>在舞台上，%1 像素是一公尺。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>擬合</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
</context>
<context>
    <name>LateFonts</name>
    <message>
        <source>Some letters cannot be shown. Open Windfall again when you are online.</source>
        <translation>有些文字無法顯示。請在連上網路後重新開啟 Windfall。</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>The library has nothing called &quot;%1&quot;.</source>
        <translation>素材庫裡沒有「%1」。</translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>This link leads to another website, and Windfall opens files only from its own. Download the file, and then choose File &gt; Open.</source>
        <translation>這個連結指向別的網站，而 Windfall 只開啟自己網站上的檔案。請先下載檔案，再選擇「檔案 &gt; 開啟」。</translation>
    </message>
    <message>
        <source>This website has no file called &quot;%1&quot;. Check the link.</source>
        <translation>這個網站上沒有名叫「%1」的檔案。請檢查連結。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be fetched. Check that you are online, and try again.</source>
        <translation>無法下載「%1」。請確認網路已連線，然後再試一次。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>「%1」太大，無法開啟。上限是 %2 MB。</translation>
    </message>
</context>
<context>
    <name>ListFileText</name>
    <message>
        <source>&quot;%1&quot; is too long for a list.</source>
        <translation>「%1」太長，清單放不下。</translation>
    </message>
    <message>
        <source>Import List</source>
        <translation>匯入清單</translation>
    </message>
    <message>
        <source>The list could not be imported</source>
        <translation>無法匯入清單</translation>
    </message>
    <message>
        <source>Export List</source>
        <translation>匯出清單</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be opened. %2</source>
        <translation>無法開啟「%1」。%2</translation>
    </message>
    <message>
        <source>Text and tables</source>
        <translation>文字和表格</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Its blocks are nested more than %1 deep.</source>
        <translation>它的積木套疊超過 %1 層。</translation>
    </message>
    <message>
        <source>One of its blocks has more than %L1 inputs.</source>
        <translation>其中一個積木的輸入方塊超過 %L1 個。</translation>
    </message>
    <message>
        <source>More is damaged than can be listed here.</source>
        <translation>損壞的地方太多，這裡列不完。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MB.</source>
        <translation>它解壓縮後超過 %1 MB。</translation>
    </message>
    <message>
        <source>Its scripts take up more than %1 MB.</source>
        <translation>它的程式超過 %1 MB。</translation>
    </message>
    <message>
        <source>It has more than %L1 sprites.</source>
        <translation>它的角色超過 %L1 個。</translation>
    </message>
    <message>
        <source>It has more than %L1 blocks.</source>
        <translation>它的積木超過 %L1 個。</translation>
    </message>
    <message>
        <source>Its blocks have more than %L1 inputs.</source>
        <translation>它的積木總共有超過 %L1 個輸入方塊。</translation>
    </message>
    <message>
        <source>Its lists have more than %L1 items.</source>
        <translation>它的清單總共有超過 %L1 個項目。</translation>
    </message>
    <message>
        <source>It has more than %L1 costumes, sounds, variables, lists, messages and comments.</source>
        <translation>它的造型、音效、變數、清單、訊息和註解加起來超過 %L1 個。</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>A script in &quot;%1&quot; was stopped, because one of its own blocks kept using itself and never finished.</source>
        <translation>「%1」的一個程式被停止了，因為有個函式積木不斷使用自己，永遠做不完。</translation>
    </message>
</context>
<context>
    <name>MeasurementTable</name>
    <message>
        <source>frame</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>time (s)</source>
        <translation>時間（秒）</translation>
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
        <translation>新的變數</translation>
    </message>
    <message>
        <source>New variable name:</source>
        <translation>新變數的名稱：</translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation>重新命名變數</translation>
    </message>
    <message>
        <source>Rename variable…</source>
        <translation>重新命名變數…</translation>
    </message>
    <message>
        <source>There is already a variable called “%1”.</source>
        <translation>已經有名叫「%1」的變數了。</translation>
    </message>
    <message>
        <source>Delete Variable</source>
        <translation>刪除變數</translation>
    </message>
    <message>
        <source>Delete the “%1” variable</source>
        <translation>刪除變數「%1」</translation>
    </message>
    <message>
        <source>New List</source>
        <translation>新的清單</translation>
    </message>
    <message>
        <source>New list name:</source>
        <translation>新清單的名稱：</translation>
    </message>
    <message>
        <source>Rename List</source>
        <translation>重新命名清單</translation>
    </message>
    <message>
        <source>Rename list…</source>
        <translation>重新命名清單…</translation>
    </message>
    <message>
        <source>There is already a list called “%1”.</source>
        <translation>已經有名叫「%1」的清單了。</translation>
    </message>
    <message>
        <source>Delete List</source>
        <translation>刪除清單</translation>
    </message>
    <message>
        <source>Delete the “%1” list</source>
        <translation>刪除清單「%1」</translation>
    </message>
    <message>
        <source>New Message</source>
        <translation>新的訊息</translation>
    </message>
    <message>
        <source>New message name:</source>
        <translation>新訊息的名稱：</translation>
    </message>
    <message>
        <source>Rename Message</source>
        <translation>重新命名訊息</translation>
    </message>
    <message>
        <source>Rename message…</source>
        <translation>重新命名訊息…</translation>
    </message>
    <message>
        <source>There is already a message called “%1”.</source>
        <translation>已經有名叫「%1」的訊息了。</translation>
    </message>
    <message>
        <source>New name for “%1” (blocks that use it: %2):</source>
        <translation>「%1」的新名稱（有 %2 個積木用到它）：</translation>
    </message>
    <message>
        <source>One block uses it, and will be deleted too.</source>
        <translation>有 1 個積木用到它，也會一起刪除。</translation>
    </message>
    <message>
        <source>%1 blocks use it, and will be deleted too.</source>
        <translation>有 %1 個積木用到它，也會一起刪除。</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>要刪除「%1」嗎？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>An “of” block reads this variable, and there “%1” means something else. Pick another name.</source>
        <translation>有個「…的…」積木會讀取這個變數，而「%1」在那裡是別的意思。請換一個名稱。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>“%1” has to stay as it is</source>
        <translation>「%1」必須保持原樣</translation>
    </message>
    <message>
        <source>These would lose it, or already have another of that name: %1. Change them first.</source>
        <translation>這些角色會失去它，或已經有同名的了：%1。請先修改它們。</translation>
    </message>
    <message>
        <source>Change Who Has It</source>
        <translation>改變適用對象</translation>
    </message>
    <message>
        <source>Make it for this sprite only</source>
        <translation>改成僅適用當前角色</translation>
    </message>
    <message>
        <source>Make it for all sprites</source>
        <translation>改成適用於所有角色</translation>
    </message>
</context>
<context>
    <name>Normalise</name>
    <message>
        <source>&quot;%1&quot; had no costume, so it got a blank one.</source>
        <translation>「%1」沒有造型，所以給了它一個空白造型。</translation>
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
        <translation>舞台不見了，所以幫專案補了一個新的。</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A closing bracket was missing, so one was added at the end. Check this block.</source>
        <translation>少了一個右括號，已經補在最後面。請檢查這個積木。</translation>
    </message>
    <message>
        <source>Could not read “%1”. %2</source>
        <translation>讀不懂「%1」。%2</translation>
    </message>
    <message>
        <source>No block has these words. Check the spelling and the brackets.</source>
        <translation>沒有積木是這樣寫的。請檢查文字和括號。</translation>
    </message>
    <message>
        <source>It has too many blocks inside one another.</source>
        <translation>積木一個套一個，太多層了。</translation>
    </message>
    <message>
        <source>Its brackets do not match. Each one that opens must close once.</source>
        <translation>括號沒有成對。每個左括號都要有一個右括號。</translation>
    </message>
    <message>
        <source>The dots stand for blocks that were left out. Put them here.</source>
        <translation>這些點代表被省略的積木。請把積木補在這裡。</translation>
    </message>
    <message>
        <source>A definition needs a name, and only the names of its inputs in brackets.</source>
        <translation>定義需要名稱，而且括號裡只能放輸入方塊的名稱。</translation>
    </message>
    <message>
        <source>This block will run without screen refresh, because its comment says so.</source>
        <translation>這個積木會「執行完畢再更新畫面」，因為它的註解是這樣寫的。</translation>
    </message>
    <message>
        <source>“%1” after :: is not a kind of block, so it was left out.</source>
        <translation>:: 後面的「%1」不是積木的種類，所以略過了。</translation>
    </message>
    <message>
        <source>There is no sprite called “%1”. Make one, or pick another from the menu.</source>
        <translation>找不到名叫「%1」的角色。請建立一個，或從選單裡選別的。</translation>
    </message>
    <message>
        <source>There is no costume called “%1”. Make one, or pick another from the menu.</source>
        <translation>找不到名叫「%1」的造型。請建立一個，或從選單裡選別的。</translation>
    </message>
    <message>
        <source>There is no backdrop called “%1”. Make one, or pick another from the menu.</source>
        <translation>找不到名叫「%1」的背景。請建立一個，或從選單裡選別的。</translation>
    </message>
    <message>
        <source>There is no sound called “%1”. Add one, or pick another from the menu.</source>
        <translation>找不到名叫「%1」的音效。請添加一個，或從選單裡選別的。</translation>
    </message>
    <message>
        <source>“%1” was read as Scratch&apos;s own block. For your variable, write (%1 :: variables).</source>
        <translation>「%1」被當成 Scratch 內建的積木。如果是你的變數，請寫成 (%1 :: variables)。</translation>
    </message>
    <message>
        <source>“%1” was read as a variable, but no block here gives it a value.</source>
        <translation>「%1」被當成變數，但這裡沒有積木設定它的值。</translation>
    </message>
    <message>
        <source>“%1” is not in this block&apos;s menu. Pick from the menu.</source>
        <translation>這個積木的選單裡沒有「%1」。請從選單裡選。</translation>
    </message>
    <message>
        <source>“%1” was read as “%2”, which differs only in capital letters.</source>
        <translation>「%1」被當成「%2」，兩者只有大小寫不同。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>This script had lost its line breaks, so it was split into blocks again. Check it.</source>
        <translation>這個程式的換行不見了，已經重新拆成一個個積木。請檢查一下。</translation>
    </message>
    <message>
        <source>There was an empty line after every block, so the blocks were joined up.</source>
        <translation>每個積木後面都有空行，所以把積木接在一起了。</translation>
    </message>
    <message>
        <source>This block gives a value, so it belongs in a slot of another block.</source>
        <translation>這個積木會給出一個值，應該放進別的積木的空格裡。</translation>
    </message>
    <message>
        <source>Nothing can join on under the block before this one, so it starts a new script.</source>
        <translation>前一個積木的下面不能再接積木，所以從這裡開始是新的程式。</translation>
    </message>
    <message>
        <source>It belongs to no “if”. Is an “end” missing above it?</source>
        <translation>它不屬於任何「如果」。上面是不是少了「end」？</translation>
    </message>
    <message>
        <source>This “end” has no block to close, so it was left out.</source>
        <translation>這個「end」沒有對應的積木，所以略過了。</translation>
    </message>
    <message>
        <source>An “end” is missing, so this block holds the rest of its script.</source>
        <translation>少了一個「end」，所以程式剩下的部分都包在這個積木裡。</translation>
    </message>
    <message>
        <source>Your own blocks give no value, so this one needs a line of its own.</source>
        <translation>你自己做的積木不會給出值，所以它要自己放一行。</translation>
    </message>
    <message>
        <source>There is no encoding called &quot;%1&quot;.</source>
        <translation>沒有叫做「%1」的編碼。</translation>
    </message>
    <message>
        <source>Its letters cannot be read: if it is text, open it in a text editor, choose Save As and pick UTF-8.</source>
        <translation>讀不出裡面的文字：如果它是文字檔，請用文字編輯器開啟，選「另存新檔」，再選 UTF-8。</translation>
    </message>
    <message>
        <source>There are many kinds of “%1”. Click the colour to pick the one that you need.</source>
        <translation>「%1」有很多種。按一下顏色，選出你需要的那一種。</translation>
    </message>
    <message>
        <source>“%1” is not a colour that Windfall knows, so it counts as black. Write one such as #ff0000.</source>
        <translation>Windfall 不認得「%1」這個顏色，所以把它當成黑色。請寫成像 #ff0000 這樣。</translation>
    </message>
    <message>
        <source>The writing between the scripts was put in comments.</source>
        <translation>程式之間的文字已經放進註解裡。</translation>
    </message>
    <message>
        <source>A “-” at the start of a line means “take this block away”, so such blocks were left out.</source>
        <translation>一行開頭的「-」表示「拿掉這個積木」，所以這些積木被省略了。</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>Its lab was saved by a newer Windfall. Update Windfall to see it.</source>
        <translation>它的實驗室是用較新的 Windfall 儲存的。請更新 Windfall 才能看到。</translation>
    </message>
    <message>
        <source>What its lab had saved is damaged, so the lab starts empty.</source>
        <translation>它的實驗室儲存的內容已損壞，所以實驗室是空的。</translation>
    </message>
</context>
<context>
    <name>ObjectTable</name>
    <message>
        <source>It is from Scratch 1.4, but it is damaged or only part of it is there.</source>
        <translation>這是 Scratch 1.4 的檔案，但它已損壞或不完整。</translation>
    </message>
    <message>
        <source>It is made of more than %L1 parts.</source>
        <translation>它由超過 %L1 個部分組成。</translation>
    </message>
    <message>
        <source>Its scripts and lists take up more than %1 MB.</source>
        <translation>它的程式和清單超過 %1 MB。</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>It is not a Scratch project.</source>
        <translation>它不是 Scratch 專案。</translation>
    </message>
    <message>
        <source>It is not a Scratch sprite.</source>
        <translation>它不是 Scratch 角色。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>The end of the file is missing, so some costumes and sounds may be lost.</source>
        <translation>檔案的結尾不見了，可能少了一些造型和音效。</translation>
    </message>
    <message>
        <source>It holds more than one Scratch file. Unzip it and open the one you want.</source>
        <translation>裡面有不只一個 Scratch 檔案。請先解壓縮，再開啟你要的那個。</translation>
    </message>
    <message>
        <source>It is a single sprite. Open a project first, then add the sprite to it.</source>
        <translation>它只是一個角色。請先開啟專案，再把角色加進去。</translation>
    </message>
    <message>
        <source>It is a whole project, not a single sprite.</source>
        <translation>它是整個專案，不是單一角色。</translation>
    </message>
    <message>
        <source>The file is damaged or only part of it is there.</source>
        <translation>檔案已損壞，或是不完整。</translation>
    </message>
    <message>
        <source>It is locked with a password.</source>
        <translation>它被密碼鎖住了。</translation>
    </message>
    <message>
        <source>Its main part, %1, is damaged.</source>
        <translation>它的主要部分 %1 已損壞。</translation>
    </message>
    <message>
        <source>Its main part, %1, unpacks to more than %2 MB.</source>
        <translation>它的主要部分 %1 解壓縮後超過 %2 MB。</translation>
    </message>
    <message>
        <source>It is a single sprite from Scratch 1.4. Only whole projects from it can be opened.</source>
        <translation>這是 Scratch 1.4 的單一角色。那個版本只有完整的專案可以開啟。</translation>
    </message>
</context>
<context>
    <name>PageStore</name>
    <message>
        <source>This browser has no more room for Windfall. Before you close this page, download your work with File &gt; Save.</source>
        <translation>這個瀏覽器沒有空間給 Windfall 了。關閉這個網頁之前，請用「檔案 &gt; 儲存」下載你的作品。</translation>
    </message>
    <message>
        <source>This browser does not let Windfall keep anything. Before you close this page, download your work with File &gt; Save.</source>
        <translation>這個瀏覽器不讓 Windfall 保留任何東西。關閉這個網頁之前，請用「檔案 &gt; 儲存」下載你的作品。</translation>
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
        <translation>複製造型</translation>
    </message>
    <message>
        <source>Duplicate Backdrop</source>
        <translation>複製背景</translation>
    </message>
    <message>
        <source>Delete Costume</source>
        <translation>刪除造型</translation>
    </message>
    <message>
        <source>Delete Backdrop</source>
        <translation>刪除背景</translation>
    </message>
    <message>
        <source>Reorder Costumes</source>
        <translation>調整造型順序</translation>
    </message>
    <message>
        <source>Reorder Backdrops</source>
        <translation>調整背景順序</translation>
    </message>
    <message>
        <source>Rename Costume</source>
        <translation>重新命名造型</translation>
    </message>
    <message>
        <source>Rename Backdrop</source>
        <translation>重新命名背景</translation>
    </message>
    <message>
        <source>Switch Costume</source>
        <translation>切換造型</translation>
    </message>
    <message>
        <source>Switch Backdrop</source>
        <translation>切換背景</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>繪畫</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Draw Shape</source>
        <translation>畫形狀</translation>
    </message>
    <message>
        <source>Colour In</source>
        <translation>填色</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>重新塑形</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>調整大小</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>輸入文字</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選取</translation>
    </message>
    <message>
        <source>Click a thing or drag a box, then move, stretch or turn it.</source>
        <translation>點一下物件或拉出方框，再移動、縮放或旋轉。</translation>
    </message>
    <message>
        <source>Click a shape. Drag its points, or click its edge to add one.</source>
        <translation>點一下形狀，拖曳它的節點；點邊線可以加節點。</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>筆刷</translation>
    </message>
    <message>
        <source>Drag to paint. Click for a dot.</source>
        <translation>拖曳就能畫，點一下是一個點。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>擦子</translation>
    </message>
    <message>
        <source>Drag to rub things out.</source>
        <translation>拖曳就能擦掉。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填滿</translation>
    </message>
    <message>
        <source>Click a shape, or inside a closed line, to colour it in.</source>
        <translation>點一下形狀，或封閉線條的裡面，就能填色。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Click where the words should go, and type.</source>
        <translation>點一下要放文字的地方，然後打字。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>線條</translation>
    </message>
    <message>
        <source>Drag to draw a line. Hold Shift to keep it level.</source>
        <translation>拖曳畫出直線。按住 Shift 可以保持水平。</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圓形</translation>
    </message>
    <message>
        <source>Drag to draw an oval. Hold Shift for a perfect circle.</source>
        <translation>拖曳畫出橢圓。按住 Shift 可以畫正圓。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Hold Shift for a square.</source>
        <translation>拖曳畫出長方形。按住 Shift 可以畫正方形。</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>吸取顏色</translation>
    </message>
    <message>
        <source>Click the picture to take a colour from it.</source>
        <translation>點一下圖片，吸取那裡的顏色。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心點</translation>
    </message>
    <message>
        <source>The sprite turns around its centre. Drag it anywhere.</source>
        <translation>角色會繞著中心點旋轉。可以把它拖到任何地方。</translation>
    </message>
    <message>
        <source>it has more than %1 million pixels</source>
        <extracomment>Follows &quot;You cannot paint here, because&quot;.</extracomment>
        <translation>它超過了 %1 百萬像素</translation>
    </message>
</context>
<context>
    <name>PaletteWriter</name>
    <message>
        <source>Make a Variable</source>
        <translation>建立一個變數</translation>
    </message>
    <message>
        <source>Make a List</source>
        <translation>建立一個清單</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>建立一個積木</translation>
    </message>
    <message>
        <source>These blocks are for sprites only.</source>
        <translation>這些積木只有角色能用。</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>It is damaged, or from a newer Windfall.</source>
        <translation>它已損壞，或是來自較新版的 Windfall。</translation>
    </message>
</context>
<context>
    <name>Paste</name>
    <message>
        <source>Made the variable “%1”.</source>
        <translation>已建立變數「%1」。</translation>
    </message>
    <message>
        <source>Made the list “%1”.</source>
        <translation>已建立清單「%1」。</translation>
    </message>
    <message>
        <source>Made the message “%1”.</source>
        <translation>已建立訊息「%1」。</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>輸入 %1</translation>
    </message>
    <message>
        <source>Copied the definition of “%1” too.</source>
        <translation>「%1」的定義也一起複製了。</translation>
    </message>
    <message>
        <source>Made the block “%1”. It does nothing until you put blocks under its definition.</source>
        <translation>已建立積木「%1」。在它的定義下面接上積木，它才有作用。</translation>
    </message>
    <message>
        <source>Some of these blocks work only in a sprite, and this is the stage.</source>
        <translation>其中有些積木只能用在角色上，而這裡是舞台。</translation>
    </message>
    <message>
        <source>“%1” belongs to a sprite, so the stage uses “%2” instead.</source>
        <translation>「%1」屬於某個角色，所以舞台改用「%2」。</translation>
    </message>
    <message>
        <source>“%1” already has a block “%2”. Only the older definition runs, so rename or delete one of them.</source>
        <translation>「%1」已經有積木「%2」了。只有較早的定義會執行，請把其中一個改名或刪除。</translation>
    </message>
    <message>
        <source>Copied the sound “%1” too.</source>
        <translation>也複製了音效「%1」。</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>the picture is too big</source>
        <translation>圖片太大</translation>
    </message>
    <message>
        <source>the picture file is damaged</source>
        <translation>圖片檔已損壞</translation>
    </message>
    <message>
        <source>the picture file is missing</source>
        <translation>圖片檔不見了</translation>
    </message>
    <message>
        <source>the picture has too many parts</source>
        <translation>圖片裡的物件太多</translation>
    </message>
    <message>
        <source>the picture takes too long to draw</source>
        <translation>圖片需要太久才能畫好</translation>
    </message>
    <message>
        <source>moving parts</source>
        <translation>會動的部分</translation>
    </message>
    <message>
        <source>unusual style rules</source>
        <translation>少見的樣式規則</translation>
    </message>
    <message>
        <source>its own fonts</source>
        <translation>它自帶的字型</translation>
    </message>
    <message>
        <source>another SVG picture inside it</source>
        <translation>裡面的另一張 SVG 圖片</translation>
    </message>
    <message>
        <source>text along a curve</source>
        <translation>沿著曲線的文字</translation>
    </message>
    <message>
        <source>turned letters or text that runs downwards</source>
        <translation>旋轉的字或直排的文字</translation>
    </message>
    <message>
        <source>text stretched to fit</source>
        <translation>被拉伸的文字</translation>
    </message>
    <message>
        <source>lines or shadows on text</source>
        <translation>文字上的線條或陰影</translation>
    </message>
    <message>
        <source>emoji</source>
        <translation>表情符號</translation>
    </message>
    <message>
        <source>special ways of mixing colours</source>
        <translation>特殊的混色方式</translation>
    </message>
    <message>
        <source>3D views</source>
        <translation>3D 視角</translation>
    </message>
    <message>
        <source>lines that keep their width when resized</source>
        <translation>縮放時粗細不變的線條</translation>
    </message>
    <message>
        <source>unusual cut-outs</source>
        <translation>少見的剪裁形狀</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>distance</source>
        <translation>距離</translation>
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
        <translation>被舞台邊緣擋住</translation>
    </message>
</context>
<context>
    <name>PlotExport</name>
    <message>
        <source>Save the Plot</source>
        <translation>儲存圖表</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;</source>
        <translation>已儲存「%1」</translation>
    </message>
    <message>
        <source>Tables for a spreadsheet</source>
        <translation>給試算表用的表格</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>圖片</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>A newer Windfall has kept your work on this exercise. Use that one, or save your project as a file.</source>
        <translation>你在這個練習的進度，是由較新版的 Windfall 保存的。請改用那個版本，或把專案存成檔案。</translation>
    </message>
</context>
<context>
    <name>ProjectFile</name>
    <message>
        <source>&quot;%1&quot; cannot be opened. %2</source>
        <extracomment>%2 is a whole sentence that gives the cause.</extracomment>
        <translation>無法開啟「%1」。%2</translation>
    </message>
    <message>
        <source>There is no file or example called &quot;%1&quot;.</source>
        <translation>找不到名叫「%1」的檔案或範例。</translation>
    </message>
    <message>
        <source>It is not a Scratch project.</source>
        <translation>它不是 Scratch 專案。</translation>
    </message>
    <message>
        <source>It is not a Scratch sprite.</source>
        <translation>它不是 Scratch 角色。</translation>
    </message>
    <message>
        <source>The project is too big to save. Empty its longest lists and try again.</source>
        <translation>專案太大，無法儲存。請清空最長的幾個清單，再試一次。</translation>
    </message>
    <message>
        <source>The project is too big to save. Delete some sounds or costumes and try again.</source>
        <translation>專案太大，無法儲存。請刪除一些音效或造型，再試一次。</translation>
    </message>
    <message>
        <source>The project is too big to save. %1 Take some away and try again.</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>專案太大，無法儲存。%1 請拿掉一些再試一次。</translation>
    </message>
    <message>
        <source>It is not a Scratch project, and as text it is longer than %1 MB.</source>
        <translation>它不是 Scratch 專案，當成文字又超過 %1 MB。</translation>
    </message>
    <message>
        <source>It is not a Scratch project. %1</source>
        <extracomment>%1 is a whole sentence that says why it is not text either.</extracomment>
        <translation>它不是 Scratch 專案。%1</translation>
    </message>
</context>
<context>
    <name>ProjectText</name>
    <message>
        <source>The quotes here do not match. Put one before and one after the whole text.</source>
        <translation>這裡的引號沒有成對。請在整段文字的前後各放一個。</translation>
    </message>
    <message>
        <source>“%1” means nothing after “%2”. Check its spelling and its numbers.</source>
        <translation>「%2」後面不能接「%1」。請檢查拼字和數字。</translation>
    </message>
    <message>
        <source>This text is too long for one project.</source>
        <translation>這段文字太長，一個專案放不下。</translation>
    </message>
    <message>
        <source>After //@ write stage, or one of these and a name: sprite, variable, list, costume, sound, monitor.</source>
        <translation>//@ 後面請寫 stage，或是下列其中一個再加上名稱：sprite、variable、list、costume、sound、monitor。</translation>
    </message>
    <message>
        <source>Scratch keeps this name for the stage. Pick another.</source>
        <translation>Scratch 把這個名稱保留給舞台。請換一個。</translation>
    </message>
    <message>
        <source>A variable holds one value. Put quotes around text that has a comma, and write decimals with a point.</source>
        <translation>一個變數只能放一個值。有逗號的文字請加上引號，小數請用小數點。</translation>
    </message>
    <message>
        <source>There is no variable or list called “%1” to show.</source>
        <translation>找不到名叫「%1」的變數或清單，無法顯示。</translation>
    </message>
    <message>
        <source>There are too many blocks for one project.</source>
        <translation>積木太多，一個專案放不下。</translation>
    </message>
    <message>
        <source>There are no scripts in this text. Write one block on each line, like: move (10) steps</source>
        <translation>這段文字裡沒有程式。請每行寫一個積木，例如：移動 (10) 點</translation>
    </message>
    <message>
        <source>This text has more than %L1 lines.</source>
        <translation>這段文字超過 %L1 行。</translation>
    </message>
    <message>
        <source>These scripts have more than %L1 letters.</source>
        <translation>這些程式超過 %L1 個字。</translation>
    </message>
    <message>
        <source>These lists have more than %L1 items.</source>
        <translation>這些清單超過 %L1 個項目。</translation>
    </message>
</context>
<context>
    <name>ProjectWarnings</name>
    <message>
        <source>Video Sensing</source>
        <translation>視訊偵測</translation>
    </message>
    <message>
        <source>Text to Speech</source>
        <translation>文字轉語音</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>翻譯</translation>
    </message>
    <message>
        <source>Face Sensing</source>
        <translation>臉部偵測</translation>
    </message>
    <message>
        <source>Windfall does not have the block &quot;%1&quot;. It is kept, but does nothing.</source>
        <translation>Windfall 沒有「%1」這個積木。它會保留下來，但沒有作用。</translation>
    </message>
    <message>
        <source>Windfall does not have the extension &quot;%1&quot;. Its blocks are kept, but do not work here.</source>
        <translation>Windfall 沒有「%1」這個擴展。它的積木會保留下來，但在這裡沒有作用。</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; is missing. A stand-in is shown.</source>
        <translation>「%2」的圖片「%1」不見了，先用替代圖案顯示。</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is missing. It will be silent.</source>
        <translation>「%2」的音效「%1」不見了，播放時不會有聲音。</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; is damaged or too big. A stand-in is shown.</source>
        <translation>「%2」的圖片「%1」已損壞或太大，先用替代圖案顯示。</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is damaged or too long. It will be silent.</source>
        <translation>「%2」的音效「%1」已損壞或太長，播放時不會有聲音。</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; may look different in Scratch. Windfall cannot draw: %3.</source>
        <translation>「%2」的圖片「%1」在 Scratch 裡可能看起來不一樣。Windfall 畫不出：%3。</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is in the AAC (M4A) format, which Windfall cannot play. It is kept and takes its usual time, but will be silent.</source>
        <translation>「%2」的音效「%1」是 AAC（M4A）格式，Windfall 無法播放。它會保留，播放時間也不變，但不會有聲音。</translation>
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
        <translation>第 %1 格</translation>
    </message>
</context>
<context>
    <name>ReadyMade</name>
    <message>
        <source>After the check had put it in place, %1 did not move.</source>
        <translation>檢查把 %1 放好之後，%1 沒有移動。</translation>
    </message>
    <message>
        <source>%1 moves step by step after the green flag is clicked.</source>
        <translation>點擊綠旗後，%1 會一步一步移動。</translation>
    </message>
    <message>
        <source>%1 can be seen on the stage.</source>
        <translation>在舞台上看得到 %1。</translation>
    </message>
    <message>
        <source>%1 falls to %2 and bounces clear of it, wherever %2 is.</source>
        <translation>不管 %2 在哪裡，%1 都會落到 %2 上再彈開。</translation>
    </message>
    <message>
        <source>%1 comes down again after a bounce.</source>
        <translation>%1 彈起之後會再落下。</translation>
    </message>
    <message>
        <source>%1 goes on bouncing, a little lower each time.</source>
        <translation>%1 會繼續彈跳，而且一次比一次低。</translation>
    </message>
    <message>
        <source>%1 fell from %3 steps above %2, and bounced up to %4.</source>
        <translation>%1 從 %2 上方 %3 點落下，彈起了 %4 點。</translation>
    </message>
    <message>
        <source>A shorter fall gives %1 a lower bounce.</source>
        <translation>落下的距離較短，%1 就彈得較低。</translation>
    </message>
    <message>
        <source>%1 bounced %3 steps high after a long fall, and %4 after a short one.</source>
        <translation>%1 從高處落下後彈起 %3 點，從低處落下後彈起 %4 點。</translation>
    </message>
    <message>
        <source>%1 falls after the green flag is clicked.</source>
        <translation>點擊綠旗後，%1 會落下。</translation>
    </message>
    <message>
        <source>%1 fell about %3 steps at a time, all the way.</source>
        <translation>%1 從頭到尾每次都落下大約 %3 點。</translation>
    </message>
    <message>
        <source>%1 fell %3 steps a frame at first and %4 at most, but did not speed up little by little.</source>
        <translation>%1 起初每個影格落下 %3 點，最快 %4 點，但不是一點一點變快的。</translation>
    </message>
    <message>
        <source>After another click on the green flag, %1 starts slowly again.</source>
        <translation>再點一次綠旗，%1 又會從慢速開始。</translation>
    </message>
    <message>
        <source>%1 began with %3 steps a frame the first time, and with %4 the second time.</source>
        <translation>%1 第一次開始時每個影格 %3 點，第二次是 %4 點。</translation>
    </message>
    <message>
        <source>%1 falls at the same speed all the way.</source>
        <translation>%1 從頭到尾以同樣的速度落下。</translation>
    </message>
    <message>
        <source>The steps of %1 were between %3 and %4 long.</source>
        <translation>%1 每次移動的距離在 %3 到 %4 點之間。</translation>
    </message>
    <message>
        <source>%1 falls faster and faster.</source>
        <translation>%1 越落越快。</translation>
    </message>
    <message>
        <source>%1 falls with the right gravity.</source>
        <translation>%1 以正確的重力落下。</translation>
    </message>
    <message>
        <source>%1 fell too fast to measure: up to %3 steps a frame.</source>
        <translation>%1 落得太快，量不出來：每個影格最多 %3 點。</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %3 in each frame, so it fell too fast.</source>
        <translation>%1 的 y 速度每個影格改變 %3，所以落得太快了。</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %3 in each frame, so it sped up too little.</source>
        <translation>%1 的 y 速度每個影格改變 %3，所以加速得太少了。</translation>
    </message>
    <message>
        <source>In the air, the key does not make %1 jump again.</source>
        <translation>在空中按鍵，%1 不會再跳一次。</translation>
    </message>
    <message>
        <source>%1 was %3 steps above %2, and the key sent it up by %4.</source>
        <translation>%1 在 %2 上方 %3 點時，按鍵又讓它上升了 %4 點。</translation>
    </message>
    <message>
        <source>%1 comes down again, however the key is pressed.</source>
        <translation>不管怎麼按鍵，%1 都會再落下來。</translation>
    </message>
    <message>
        <source>%1 jumps when the key is pressed, wherever %2 is.</source>
        <translation>不管 %2 在哪裡，按下按鍵 %1 就會跳起。</translation>
    </message>
    <message>
        <source>%1 rises smoothly in a jump.</source>
        <translation>%1 跳起時會平順地上升。</translation>
    </message>
    <message>
        <source>%1 went up %3 steps in a single frame.</source>
        <translation>%1 在一個影格裡就上升了 %3 點。</translation>
    </message>
    <message>
        <source>%1 stops on %2, wherever %2 is.</source>
        <translation>不管 %2 在哪裡，%1 都會停在 %2 上。</translation>
    </message>
    <message>
        <source>%1 rests with its feet on top of %2, wherever %2 is.</source>
        <translation>不管 %2 在哪裡，%1 的腳都正好停在 %2 上面。</translation>
    </message>
    <message>
        <source>%1 goes all the way round %2.</source>
        <translation>%1 會繞 %2 一整圈。</translation>
    </message>
    <message>
        <source>In this lap %1 went %3 degrees round %2.</source>
        <translation>這一圈裡，%1 繞 %2 轉了 %3 度。</translation>
    </message>
    <message>
        <source>On an oval orbit, %1 goes faster near %2 and slower far from it, as gravity makes it.</source>
        <translation>在橢圓軌道上，%1 靠近 %2 時較快、遠離時較慢，就像重力造成的那樣。</translation>
    </message>
    <message>
        <source>%1 moved %3 steps a frame when nearest, and %4 when farthest.</source>
        <translation>%1 最近時每個影格移動 %3 點，最遠時 %4 點。</translation>
    </message>
    <message>
        <source>Something other than the pull of %2 slowed %1 down, by %3 in 100.</source>
        <translation>除了 %2 的引力，還有別的東西讓 %1 慢了百分之 %3。</translation>
    </message>
    <message>
        <source>The orbit of %1 keeps its size, lap after lap.</source>
        <translation>%1 的軌道一圈又一圈都保持一樣大。</translation>
    </message>
    <message>
        <source>%1 went up to %3 steps from %2 in its first lap, and %4 in a later one.</source>
        <translation>%1 第一圈離 %2 最遠 %3 點，後來有一圈是 %4 點。</translation>
    </message>
    <message>
        <source>Several clones of %1 can be seen falling at once.</source>
        <translation>看得到好幾個 %1 的分身同時落下。</translation>
    </message>
    <message>
        <source>The most clones of %1 that fell at once was %3.</source>
        <translation>%1 的分身最多只有 %3 個同時落下。</translation>
    </message>
    <message>
        <source>All the clones of %1 fell at the same speed.</source>
        <translation>%1 所有的分身都以同樣的速度落下。</translation>
    </message>
    <message>
        <source>No clone of %1 fell all the way.</source>
        <translation>%1 沒有一個分身落到底。</translation>
    </message>
    <message>
        <source>Each clone of %1 has a speed of its own, which no other disturbs.</source>
        <translation>%1 的每個分身都有自己的速度，不受其他分身干擾。</translation>
    </message>
    <message>
        <source>Each clone of %1 starts slowly and speeds up evenly, however many there are.</source>
        <translation>不管有多少個，%1 的每個分身都從慢速開始，均勻地變快。</translation>
    </message>
    <message>
        <source>%1 slowed down in the air, from %3 steps a frame to %4.</source>
        <translation>%1 在空中變慢了，從每個影格 %3 點變成 %4 點。</translation>
    </message>
    <message>
        <source>The speed of %1 grew by %3 in a frame at first, and later by %4.</source>
        <translation>%1 的速度起初每個影格增加 %3，後來增加 %4。</translation>
    </message>
    <message>
        <source>%1 fell %3 steps a frame at first, and %4 at most.</source>
        <translation>%1 起初每個影格落下 %3 點，最快 %4 點。</translation>
    </message>
    <message>
        <source>%1 stays on the stage, whichever arrow key is held.</source>
        <translation>不管按住哪個方向鍵，%1 都留在舞台上。</translation>
    </message>
    <message>
        <source>The middle of %1 went past the edge, to x = %3, y = %4.</source>
        <translation>%1 的中心超出了邊緣，到了 x = %3、y = %4。</translation>
    </message>
    <message>
        <source>%1 came down to %2, and stayed there.</source>
        <translation>%1 落到 %2 上，就停在那裡了。</translation>
    </message>
    <message>
        <source>The check put %1 at y = %3, and it went to y = %4.</source>
        <translation>檢查把 %1 放在 y = %3，它到了 y = %4。</translation>
    </message>
    <message>
        <source>%1 jumped once. At the next press it rose %3 steps at most.</source>
        <translation>%1 跳了一次。再按一次時，它最多只上升了 %3 點。</translation>
    </message>
    <message>
        <source>The check moved %2 and held the key down. %1 rose %3 steps at most.</source>
        <translation>檢查移動了 %2 並按住按鍵。%1 最多只上升了 %3 點。</translation>
    </message>
    <message>
        <source>If %1 sinks into %2, it is out again by the next frame.</source>
        <translation>如果 %1 陷進 %2，下一個影格就會出來。</translation>
    </message>
    <message>
        <source>No variable has the name &quot;%1&quot;.</source>
        <translation>沒有任何變數叫做「%1」。</translation>
    </message>
    <message>
        <source>The project has a variable called &quot;%1&quot;, which the check can set.</source>
        <translation>專案裡有一個叫做「%1」的變數，可以讓檢查來設定。</translation>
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
        <translation>檔案</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Full marks: %1 of %2</source>
        <translation>滿分：%2 份中有 %1 份</translation>
    </message>
    <message>
        <source>Most common misses</source>
        <translation>最常見的錯誤</translation>
    </message>
    <message>
        <source>Missed by %1: %2</source>
        <translation>%1 份沒通過：%2</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>預期：%1</translation>
    </message>
    <message>
        <source>Your teacher chose this mark. The checks gave %1.</source>
        <translation>這個分數是老師給的。檢查給的是 %1 分。</translation>
    </message>
    <message>
        <source>No marks count until this works.</source>
        <translation>這一項做到之前，所有分數都不算。</translation>
    </message>
    <message>
        <source>Nobody has handed anything in.</source>
        <translation>沒有人交任何東西。</translation>
    </message>
    <message>
        <source>Found in %1: %2</source>
        <translation>%1 份作品：%2</translation>
    </message>
    <message>
        <source>Most common causes</source>
        <translation>最常見的原因</translation>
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
        <translation>實驗報告</translation>
    </message>
    <message>
        <source>The report has your words, the plots with their fits, the stage and your scripts.</source>
        <translation>報告裡有你寫的話、圖表和擬合結果、舞台，以及你的程式。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>My question</source>
        <translation>我的問題</translation>
    </message>
    <message>
        <source>What did you want to find out?</source>
        <translation>你想知道什麼？</translation>
    </message>
    <message>
        <source>What I expected</source>
        <translation>我的預測</translation>
    </message>
    <message>
        <source>What did you think would happen, and why?</source>
        <translation>你原本認為會發生什麼事？為什麼？</translation>
    </message>
    <message>
        <source>What I found</source>
        <translation>我的發現</translation>
    </message>
    <message>
        <source>What do the plots show? Were you right?</source>
        <translation>圖表告訴你什麼？你猜對了嗎？</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>儲存報告…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>儲存報告</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>網頁</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. Open it in a browser to print it.</source>
        <translation>已儲存「%1」。用瀏覽器開啟就能列印。</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The roster &quot;%1&quot; cannot be read. %2</source>
        <extracomment>%2 is a whole sentence that calls the file &quot;it&quot;.</extracomment>
        <translation>無法讀取名單「%1」。%2</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>它超過 %1 MB。</translation>
    </message>
    <message>
        <source>It has no column called &quot;Name&quot;, or &quot;First name&quot; and &quot;Last name&quot;. Give the names such a heading.</source>
        <translation>裡面沒有叫「姓名」，或「姓」和「名」的欄。請給名字加上這樣的標題。</translation>
    </message>
    <message>
        <source>There are no names in it.</source>
        <translation>裡面沒有任何名字。</translation>
    </message>
</context>
<context>
    <name>RunLimits</name>
    <message>
        <source>Some text has stopped growing, because it would have more than %L1 letters. Look for a loop that keeps joining.</source>
        <translation>有一段文字不再變長，因為它會超過 %L1 個字。找找看是不是有迴圈一直在組合字串。</translation>
    </message>
    <message>
        <source>No more text can be joined, because the project&apos;s text has filled the memory. Empty its longest lists.</source>
        <translation>無法再組合字串，因為專案的文字已經把記憶體用完了。請清空最長的幾個清單。</translation>
    </message>
    <message>
        <source>Clones of &quot;%1&quot; kept making more clones without a rest, so no more were made. Put a wait before &quot;create clone&quot;.</source>
        <translation>「%1」的分身不停地建立更多分身，所以不再建立了。請在「建立分身」前面加上「等待」。</translation>
    </message>
    <message>
        <source>The project was stopped, because its lists and clones hold more than %L1 items. Use shorter lists or fewer clones.</source>
        <translation>專案已停止，因為它的清單和分身一共有超過 %L1 個項目。請用短一點的清單，或少一點分身。</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>&quot;%1&quot; was not saved: the disk is full. Make room, or save somewhere else.</source>
        <translation>「%1」沒有儲存成功：磁碟滿了。請清出空間，或存到別的地方。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: that place is read-only. Save somewhere else.</source>
        <translation>「%1」沒有儲存成功：那個位置是唯讀的。請存到別的地方。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: a folder has that name. Pick another name.</source>
        <translation>「%1」沒有儲存成功：有資料夾用了這個名稱。請換一個名稱。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: the name is too long. Pick a shorter one.</source>
        <translation>「%1」沒有儲存成功：名稱太長。請取短一點。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: its folder is not there. If it was on a USB stick, plug that in again, or save somewhere else.</source>
        <translation>「%1」沒有儲存成功：找不到它的資料夾。如果原本在隨身碟上，請重新插好，或存到別的地方。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: the disk would not take it. Save somewhere else.</source>
        <translation>「%1」沒有儲存成功：磁碟無法寫入。請存到別的地方。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: another program has it open. Close it there and save again, or pick another name.</source>
        <translation>「%1」沒有儲存成功：另一個程式正開著它。請在那裡關閉後再儲存一次，或換個名稱。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: Windows keeps that name for itself. Pick another name.</source>
        <translation>「%1」沒有儲存成功：這個名稱是 Windows 保留的。請換個名稱。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: a name cannot have any of &lt; &gt; : &quot; | ? * in it. Pick another name.</source>
        <translation>「%1」沒有儲存成功：名稱裡不能有 &lt; &gt; : &quot; | ? * 這些符號。請換個名稱。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: its folder is on the network, which does not answer. Try again, or save somewhere else.</source>
        <translation>「%1」沒有儲存成功：它的資料夾在網路上，但網路沒有回應。請再試一次，或存到別的地方。</translation>
    </message>
</context>
<context>
    <name>Sb3Reader</name>
    <message>
        <source>A variable or list of &quot;%1&quot; was damaged and was left out.</source>
        <translation>「%1」有一個變數或清單已損壞，所以略過了。</translation>
    </message>
    <message>
        <source>A sprite was damaged and was left out.</source>
        <translation>有一個角色已損壞，所以略過了。</translation>
    </message>
</context>
<context>
    <name>ScriptConverter</name>
    <message>
        <source>The Scratch 2 block &quot;%1&quot; does not exist any more and was left out.</source>
        <translation>Scratch 2 的積木「%1」已經不存在，所以略過了。</translation>
    </message>
</context>
<context>
    <name>ScriptReader</name>
    <message>
        <source>Some blocks of &quot;%1&quot; belonged to no script and were left out.</source>
        <translation>「%1」有些積木不屬於任何程式，所以略過了。</translation>
    </message>
    <message>
        <source>A script of &quot;%1&quot; was joined up in a circle, which was cut open.</source>
        <translation>「%1」有一個程式頭尾接成一圈，已經把它拆開。</translation>
    </message>
    <message>
        <source>Some blocks of &quot;%1&quot; are missing or damaged.</source>
        <translation>「%1」有些積木不見了或已損壞。</translation>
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
        <translation>專案裡還有 %1 段程式。</translation>
    </message>
</context>
<context>
    <name>SoundFile</name>
    <message>
        <source>the sound file is damaged, or is not a WAV or MP3 file</source>
        <translation>音效檔已損壞，或者不是 WAV 或 MP3 檔案</translation>
    </message>
    <message>
        <source>the sound is too long</source>
        <translation>音效太長</translation>
    </message>
    <message>
        <source>the sound file is missing or empty</source>
        <translation>音效檔不見了，或是空的</translation>
    </message>
    <message>
        <source>the sound is in the AAC (M4A) format, not WAV or MP3</source>
        <translation>這個音效是 AAC（M4A）格式，不是 WAV 或 MP3</translation>
    </message>
</context>
<context>
    <name>SoundRecipe</name>
    <message>
        <source>the sound recipe has a mistake in “%1”</source>
        <translation>音效配方的「%1」有錯</translation>
    </message>
    <message>
        <source>the sound recipe is too long</source>
        <translation>音效配方太長</translation>
    </message>
</context>
<context>
    <name>SoundWorker</name>
    <message>
        <source>A long sound takes a moment…</source>
        <translation>音效很長，請稍等…</translation>
    </message>
    <message>
        <source>Scratch takes sounds of up to 10 MB, so a bigger one is made into a smaller MP3.</source>
        <translation>Scratch 只接受 10 MB 以內的音效，所以更大的音效會轉成比較小的 MP3。</translation>
    </message>
</context>
<context>
    <name>Speaker</name>
    <message>
        <source>The computer&apos;s sound is not working. Check its speaker and its sound settings.</source>
        <translation>電腦發不出聲音。請檢查喇叭和聲音設定。</translation>
    </message>
</context>
<context>
    <name>StateLine</name>
    <message>
        <source>The project&apos;s state is too big to write: more than %1 MB, or more than %2 things said. Try fewer --frames.</source>
        <translation>專案的狀態太大，無法寫出：超過 %1 MB，或說了超過 %2 句話。請減少 --frames。</translation>
    </message>
</context>
<context>
    <name>Submissions</name>
    <message>
        <source>The zip has a password. Unpack it first.</source>
        <translation>這個壓縮檔有密碼。請先解壓縮。</translation>
    </message>
    <message>
        <source>The file is too large to open.</source>
        <translation>檔案太大，無法開啟。</translation>
    </message>
    <message>
        <source>The file is damaged inside the zip. Download the zip again.</source>
        <translation>壓縮檔裡的這個檔案已損壞。請重新下載壓縮檔。</translation>
    </message>
    <message>
        <source>The zip has lost its end, so files may be missing. Download it again.</source>
        <translation>壓縮檔的結尾不見了，可能少了一些檔案。請重新下載。</translation>
    </message>
    <message>
        <source>There is no file or folder called &quot;%1&quot;.</source>
        <translation>找不到名叫「%1」的檔案或資料夾。</translation>
    </message>
    <message>
        <source>This folder cannot be read. Ask for a new copy of it.</source>
        <translation>無法讀取這個資料夾。請對方再交一份。</translation>
    </message>
    <message>
        <source>This is not a file, or it is a link that leads nowhere.</source>
        <translation>這不是檔案，或是一個已失效的連結。</translation>
    </message>
    <message>
        <source>This zip is inside too many other zips. Unpack it first.</source>
        <translation>這個壓縮檔包在太多層壓縮檔裡。請先解壓縮。</translation>
    </message>
    <message>
        <source>This file cannot be read. Ask for a new copy of it.</source>
        <translation>無法讀取這個檔案。請再要一份。</translation>
    </message>
    <message>
        <source>This is the exercise itself, not work on it. Work comes from &quot;Save to Hand In&quot;.</source>
        <translation>這是練習本身，不是作業。作業要用「儲存作業」來儲存。</translation>
    </message>
    <message>
        <source>This is not a project.</source>
        <translation>這不是專案。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>It has more than %1 rows. Save a shorter part of it.</source>
        <translation>它超過 %1 列。請只儲存其中較短的一段。</translation>
    </message>
    <message>
        <source>It is larger than %1 MB. Save a shorter part of it.</source>
        <translation>它超過 %1 MB。請只儲存其中較短的一段。</translation>
    </message>
    <message>
        <source>It is a spreadsheet&apos;s own file. Open it there, and save it as CSV.</source>
        <translation>這是試算表程式自己的檔案。請在那裡開啟，再另存為 CSV。</translation>
    </message>
</context>
<context>
    <name>TeacherPassword</name>
    <message>
        <source>Teacher&apos;s Password</source>
        <translation>教師密碼</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>The two are not the same. Type them again.</source>
        <translation>兩次輸入的不一樣。請再輸入一次。</translation>
    </message>
    <message>
        <source>Where learners share your login, it keeps them from model answers and marks. Leave both empty to have none.</source>
        <translation>學生和你共用帳號時，它能防止他們看到參考答案和分數。兩格都留空就不設密碼。</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>新密碼</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>再輸入一次</translation>
    </message>
    <message>
        <source>The teacher&apos;s commands now ask for it.</source>
        <translation>教師的指令現在會先詢問密碼。</translation>
    </message>
    <message>
        <source>There is no teacher&apos;s password now.</source>
        <translation>現在沒有教師密碼了。</translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation>密碼不對。</translation>
    </message>
    <message>
        <source>This is for teachers.</source>
        <translation>這是給老師用的。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密碼</translation>
    </message>
</context>
<context>
    <name>TeachersNotes</name>
    <message>
        <source>The marks that you changed for this exercise are damaged, or were kept by a newer Windfall.</source>
        <translation>你為這個練習改過的分數損壞了，或是由較新的 Windfall 儲存的。</translation>
    </message>
</context>
<context>
    <name>Traces</name>
    <message>
        <source>My prediction</source>
        <translation>我的預測</translation>
    </message>
    <message>
        <source>item number</source>
        <translation>項目編號</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>影格</translation>
    </message>
</context>
<context>
    <name>UndoGuide</name>
    <message>
        <source>Undone: %1</source>
        <translation>已復原：%1</translation>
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
        <translation>公尺</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>公尺/秒</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>公尺/秒²</translation>
    </message>
    <message>
        <source>m/s³</source>
        <translation>公尺/秒³</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>pixels/frame</source>
        <translation>像素/格</translation>
    </message>
    <message>
        <source>pixels/frame²</source>
        <translation>像素/格²</translation>
    </message>
    <message>
        <source>pixels/frame³</source>
        <translation>像素/格³</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>/秒</translation>
    </message>
    <message>
        <source>per frame</source>
        <translation>/格</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>影格</translation>
    </message>
    <message>
        <source>J</source>
        <translation>焦耳</translation>
    </message>
    <message>
        <source>kg·pixels²/frame²</source>
        <translation>公斤·像素²/格²</translation>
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
        <translation>先停頓 2 秒後</translation>
    </message>
    <message>
        <source>with other names for its sprites</source>
        <translation>替角色改名後</translation>
    </message>
    <message>
        <source>with a smaller sprite</source>
        <translation>把角色縮小後</translation>
    </message>
    <message>
        <source>with smaller steps</source>
        <translation>把步伐改小後</translation>
    </message>
    <message>
        <source>with bigger steps</source>
        <translation>把步伐改大後</translation>
    </message>
    <message>
        <source>The model answer %1 fails &quot;%2&quot;. %3</source>
        <extracomment>%1 is such as &quot;with a pause first&quot;. %3 is a whole sentence.</extracomment>
        <translation>參考答案%1，「%2」沒有通過。%3</translation>
    </message>
    <message>
        <source>The model answer %1 still gets full marks.</source>
        <translation>參考答案%1，仍然得到滿分。</translation>
    </message>
    <message>
        <source>Sprite %1</source>
        <translation>角色 %1</translation>
    </message>
    <message>
        <source>without &quot;%1&quot;</source>
        <translation>拿掉「%1」後</translation>
    </message>
    <message>
        <source>with the sign turned in &quot;%1&quot;</source>
        <translation>把「%1」的正負號反過來後</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>%1 was not moving up or down.</source>
        <translation>「%1」沒有上升，也沒有下降。</translation>
    </message>
    <message>
        <source>%1 was rising %2 steps a frame.</source>
        <translation>「%1」每個影格上升 %2 點。</translation>
    </message>
    <message>
        <source>%1 was falling %2 steps a frame.</source>
        <translation>「%1」每個影格下降 %2 點。</translation>
    </message>
    <message>
        <source>%1 was not moving sideways.</source>
        <translation>「%1」沒有左右移動。</translation>
    </message>
    <message>
        <source>%1 was moving right %2 steps a frame.</source>
        <translation>「%1」每個影格往右移 %2 點。</translation>
    </message>
    <message>
        <source>%1 was moving left %2 steps a frame.</source>
        <translation>「%1」每個影格往左移 %2 點。</translation>
    </message>
    <message>
        <source>%1 was %3 steps above %2.</source>
        <translation>「%1」在「%2」上方 %3 點。</translation>
    </message>
    <message>
        <source>%1 was %3 steps below the top of %2.</source>
        <translation>「%1」比「%2」的頂端低 %3 點。</translation>
    </message>
    <message>
        <source>There were %3 steps of room between %1 and %2.</source>
        <translation>「%1」和「%2」之間有 %3 點的空隙。</translation>
    </message>
    <message>
        <source>%1 was %3 steps deep in %2.</source>
        <translation>「%1」陷進「%2」%3 點。</translation>
    </message>
    <message>
        <source>The middles of %1 and %2 were %3 steps apart.</source>
        <translation>「%1」和「%2」的中心相距 %3 點。</translation>
    </message>
    <message>
        <source>Seen from %1, %2 was in direction %3.</source>
        <translation>從「%1」看過去，「%2」在 %3 度的方向。</translation>
    </message>
    <message>
        <source>The x of %1 changed by %3 in %2 frames.</source>
        <translation>「%1」的 x 在 %2 個影格內改變了 %3。</translation>
    </message>
    <message>
        <source>The y of %1 changed by %3 in %2 frames.</source>
        <translation>「%1」的 y 在 %2 個影格內改變了 %3。</translation>
    </message>
    <message>
        <source>%1 was touching %2.</source>
        <translation>「%1」碰到了「%2」。</translation>
    </message>
    <message>
        <source>%1 was not touching %2.</source>
        <translation>「%1」沒有碰到「%2」。</translation>
    </message>
    <message>
        <source>%1 said nothing.</source>
        <translation>「%1」什麼也沒說。</translation>
    </message>
    <message>
        <source>%1 said &quot;%2&quot;.</source>
        <translation>「%1」說了「%2」。</translation>
    </message>
    <message>
        <source>%1 was not there.</source>
        <translation>「%1」不存在。</translation>
    </message>
    <message>
        <source>The check measured %1, which is too far from %2.</source>
        <translation>檢查量到的是 %1，和 %2 差太多。</translation>
    </message>
    <message>
        <source>%1 was at x = %2.</source>
        <translation>「%1」在 x = %2 的位置。</translation>
    </message>
    <message>
        <source>%1 was at y = %2.</source>
        <translation>「%1」在 y = %2 的位置。</translation>
    </message>
    <message>
        <source>%1 was moving %2 steps a frame.</source>
        <translation>「%1」每個影格移動 %2 點。</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %2 in one frame.</source>
        <translation>「%1」的 y 速度在一個影格內改變了 %2。</translation>
    </message>
    <message>
        <source>%1 pointed in direction %2.</source>
        <translation>「%1」面朝 %2 度。</translation>
    </message>
    <message>
        <source>The top of %1 was at y = %2.</source>
        <translation>「%1」的頂端在 y = %2。</translation>
    </message>
    <message>
        <source>The bottom of %1 was at y = %2.</source>
        <translation>「%1」的底端在 y = %2。</translation>
    </message>
    <message>
        <source>The number of clones of %1 was %2.</source>
        <translation>「%1」有 %2 個分身。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>The name of a measurement, and its value.</extracomment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>There is no sprite called &quot;%1&quot;. Give that name to the sprite that the task is about.</source>
        <translation>找不到名叫「%1」的角色。請把題目說的那個角色改成這個名稱。</translation>
    </message>
    <message>
        <source>A loop that runs without screen refresh never ends, or takes far too long. Make sure that it can stop.</source>
        <translation>有個「執行完畢再更新畫面」的迴圈不會結束，或是花了太久。請確認它停得下來。</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; did not finish.</source>
        <translation>檢查「%1」沒有做完。</translation>
    </message>
    <message>
        <source>The project took too long to run. Look for a loop that never ends.</source>
        <translation>專案執行太久了。找找看有沒有不會結束的迴圈。</translation>
    </message>
    <message>
        <source>The project used too much memory. Look for a list or a text that grows for ever.</source>
        <translation>專案用了太多記憶體。找找看有沒有一直變長的清單或文字。</translation>
    </message>
    <message>
        <source>Windfall could not finish checking this project.</source>
        <translation>Windfall 沒辦法檢查完這個專案。</translation>
    </message>
    <message>
        <source>That was not so in frame %1.</source>
        <translation>在第 %1 格時不是這樣。</translation>
    </message>
    <message>
        <source>%1 was hidden, so nobody could watch it.</source>
        <translation>%1 被隱藏了，所以沒有人看得到它。</translation>
    </message>
    <message>
        <source>The check put %1 in a new place, and held it there.</source>
        <translation>檢查把 %1 放到了新的位置，並固定在那裡。</translation>
    </message>
    <message>
        <source>While the check waited, that number was between %1 and %2.</source>
        <extracomment>It follows the sentence about one measurement.</extracomment>
        <translation>檢查等待的期間，這個數在 %1 和 %2 之間。</translation>
    </message>
    <message>
        <source>Before that, %1 fell up to %2 steps a frame.</source>
        <translation>在那之前，%1 每個影格最多落下 %2 點。</translation>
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
        <translation>無法觀測「%1」。開頭請寫角色名稱和一個點，例如 Player.y。這個專案有 %2。</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. This project has no variables for all sprites.</source>
        <translation>無法觀測「%1」。這個專案沒有適用於所有角色的變數。</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. After &quot;%2.&quot; you can write %3.</source>
        <translation>無法觀測「%1」。「%2.」後面可以寫 %3。</translation>
    </message>
    <message>
        <source>%1 (clone %2)</source>
        <translation>%1（分身 %2）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A sprite&apos;s name, then one of its variables or something measured from it.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation>動能</translation>
    </message>
    <message>
        <source>potential energy</source>
        <translation>位能</translation>
    </message>
    <message>
        <source>total energy</source>
        <translation>總能量</translation>
    </message>
    <message>
        <source>distance to %1</source>
        <translation>到 %1 的距離</translation>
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
        <translation>一開始的程式</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>%1 (needed for any marks)</source>
        <translation>%1（得分的條件）</translation>
    </message>
    <message>
        <source>%1 (marks: %2)</source>
        <translation>%1（配分：%2）</translation>
    </message>
    <message>
        <source>What is checked</source>
        <translation>檢查的項目</translation>
    </message>
    <message>
        <source>A model answer</source>
        <translation>參考答案</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>仔細看</translation>
    </message>
    <message>
        <source>Is it real?</source>
        <translation>這是真的嗎？</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>試試看</translation>
    </message>
    <message>
        <source>The scripts</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>The teacher&apos;s copy, with answers</source>
        <translation>教師版，附答案</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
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
        <translation>教學目標</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>About %1 minutes.</source>
        <translation>大約 %1 分鐘。</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>常見錯誤</translation>
    </message>
    <message>
        <source>Why do you think so?</source>
        <translation>你為什麼這樣想？</translation>
    </message>
    <message>
        <source>What did you find?</source>
        <translation>你發現了什麼？</translation>
    </message>
</context>
<context>
    <name>windfall::AdviceBar</name>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>拋物線</translation>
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
        <translation>實驗的進度</translation>
    </message>
    <message>
        <source>Fit the closest straight line</source>
        <translation>找出最吻合的直線</translation>
    </message>
    <message>
        <source>Fit the closest parabola</source>
        <translation>找出最吻合的拋物線</translation>
    </message>
</context>
<context>
    <name>windfall::AnswerBox</name>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Send the answer</source>
        <translation>送出答案</translation>
    </message>
</context>
<context>
    <name>windfall::AssetList</name>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>放進背包</translation>
    </message>
</context>
<context>
    <name>windfall::AuthorBar</name>
    <message>
        <source>Starter</source>
        <translation>起始專案</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>參考答案</translation>
    </message>
    <message>
        <source>Try the checks</source>
        <translation>試跑檢查</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>發給學生…</translation>
    </message>
    <message>
        <source>Edit the project that learners begin with</source>
        <translation>編輯學生一開始拿到的專案</translation>
    </message>
    <message>
        <source>Edit your own solution, which learners never get</source>
        <translation>編輯你自己的解答，學生不會拿到</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>Instructions…</source>
        <translation>題目說明…</translation>
    </message>
    <message>
        <source>Expected: %1. What happened: %2</source>
        <translation>預期：%1。實際情況：%2</translation>
    </message>
    <message>
        <source>Out of %1, the model answer gets %2 and the starter gets %3.</source>
        <translation>滿分 %1 分，參考答案得 %2 分，起始專案得 %3 分。</translation>
    </message>
    <message>
        <source>Hand it out as it is?</source>
        <translation>要就這樣發給學生嗎？</translation>
    </message>
    <message>
        <source>Hand Out Anyway</source>
        <translation>還是要發</translation>
    </message>
    <message>
        <source>That is your own copy, with the model answer. Choose another name.</source>
        <translation>那是你自己的那一份，裡面有參考答案。請換一個名稱。</translation>
    </message>
    <message>
        <source>Give &quot;%1&quot; to your learners. It has no model answer.</source>
        <translation>請把「%1」發給學生，裡面沒有參考答案。</translation>
    </message>
    <message>
        <source>The exercise is not saved</source>
        <translation>練習沒有儲存成功</translation>
    </message>
    <message>
        <source>Save the Copy for Learners</source>
        <translation>儲存學生版</translation>
    </message>
    <message>
        <source>The model answer passes &quot;%1&quot;.</source>
        <translation>參考答案通過了「%1」。</translation>
    </message>
    <message>
        <source>The starter passes &quot;%1&quot;.</source>
        <translation>起始專案通過了「%1」。</translation>
    </message>
    <message>
        <source>The model answer misses &quot;%1&quot;.</source>
        <translation>參考答案沒有通過「%1」。</translation>
    </message>
    <message>
        <source>The starter misses &quot;%1&quot;.</source>
        <translation>起始專案沒有通過「%1」。</translation>
    </message>
    <message>
        <source>Changed copies of the model answer that were marked rightly: %1 of %2.</source>
        <translation>參考答案的 %2 個變化版本中，批改正確的有 %1 個。</translation>
    </message>
    <message>
        <source>The model answer: %1</source>
        <translation>參考答案：%1</translation>
    </message>
    <message>
        <source>What learners read at first: %1</source>
        <translation>學生一開始會讀到：%1</translation>
    </message>
</context>
<context>
    <name>windfall::BackpackPanel</name>
    <message>
        <source>Backpack</source>
        <translation>背包</translation>
    </message>
    <message>
        <source>Backpack: keep things for other projects</source>
        <translation>背包：把東西留給別的專案用</translation>
    </message>
    <message>
        <source>It is not in the backpack</source>
        <translation>沒有放進背包</translation>
    </message>
    <message>
        <source>It is in your backpack. The button above the scripts opens that.</source>
        <translation>已放進背包。按程式上方的按鈕可以打開背包。</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已損壞</translation>
    </message>
    <message>
        <source>script</source>
        <translation>程式</translation>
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
        <translation>音效</translation>
    </message>
    <message>
        <source>This cannot be taken out</source>
        <translation>這個拿不出來</translation>
    </message>
    <message>
        <source>Throw &quot;%1&quot; out of the backpack?</source>
        <translation>要把「%1」從背包丟掉嗎？</translation>
    </message>
    <message>
        <source>Undo cannot bring it back. Projects that have it keep it.</source>
        <translation>「復原」無法把它找回來。已經用了它的專案不受影響。</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>丟掉</translation>
    </message>
    <message>
        <source>Add to the Project</source>
        <translation>加入專案</translation>
    </message>
    <message>
        <source>Throw Away…</source>
        <translation>丟掉…</translation>
    </message>
    <message>
        <source>This is your backpack. Drag scripts, sprites, costumes and sounds here, to use them in other projects.</source>
        <translation>這是你的背包。把程式、角色、造型和音效拖曳到這裡，就能用在別的專案。</translation>
    </message>
</context>
<context>
    <name>windfall::BlockCommands</name>
    <message>
        <source>Add Blocks</source>
        <translation>添加積木</translation>
    </message>
    <message>
        <source>Delete Block</source>
        <translation>刪除積木</translation>
    </message>
    <message>
        <source>Cut Blocks</source>
        <translation>剪下積木</translation>
    </message>
    <message>
        <source>Copy Blocks</source>
        <translation>複製積木到剪貼簿</translation>
    </message>
    <message>
        <source>Paste Blocks</source>
        <translation>貼上積木</translation>
    </message>
    <message>
        <source>Duplicate Blocks</source>
        <translation>複製積木</translation>
    </message>
    <message>
        <source>Insert Block…</source>
        <translation>插入積木…</translation>
    </message>
    <message>
        <source>Edit Blocks with the Keyboard</source>
        <translation>用鍵盤編輯積木</translation>
    </message>
    <message>
        <source>Clean Up Blocks</source>
        <translation>整理積木</translation>
    </message>
    <message>
        <source>Find Blocks…</source>
        <translation>尋找積木…</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>前往定義</translation>
    </message>
    <message>
        <source>List Uses</source>
        <translation>列出用到的地方</translation>
    </message>
    <message>
        <source>What Does This Block Do?</source>
        <translation>這個積木有什麼用？</translation>
    </message>
    <message>
        <source>Zoom In on Blocks</source>
        <translation>放大積木</translation>
    </message>
    <message>
        <source>Zoom Out from Blocks</source>
        <translation>縮小積木</translation>
    </message>
    <message>
        <source>Normal Block Size</source>
        <translation>積木恢復原來大小</translation>
    </message>
    <message>
        <source>Show All Scripts</source>
        <translation>顯示所有程式</translation>
    </message>
    <message>
        <source>First choose a variable, a list, a message or one of your own blocks.</source>
        <translation>請先選一個變數、清單、訊息或函式積木。</translation>
    </message>
    <message>
        <source>Delete Comment</source>
        <translation>刪除註解</translation>
    </message>
    <message>
        <source>Delete all of this sprite&apos;s blocks?</source>
        <translation>要刪除這個角色的所有積木嗎？</translation>
    </message>
    <message>
        <source>Undo brings them back.</source>
        <translation>按「復原」可以找回來。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Copy All Scripts</source>
        <translation>複製所有程式到剪貼簿</translation>
    </message>
    <message>
        <source>Add Comment</source>
        <translation>添加註解</translation>
    </message>
    <message>
        <source>Delete %1 Blocks</source>
        <translation>刪除 %1 個積木</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Edit Comment</source>
        <translation>編輯註解</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製到剪貼簿</translation>
    </message>
    <message>
        <source>Save Script as Picture…</source>
        <translation>把程式存成圖片…</translation>
    </message>
    <message>
        <source>Switch To</source>
        <translation>換成</translation>
    </message>
    <message>
        <source>Edit Block…</source>
        <translation>編輯積木…</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>放進背包</translation>
    </message>
</context>
<context>
    <name>windfall::BlockDrag</name>
    <message>
        <source>Move Blocks</source>
        <translation>移動積木</translation>
    </message>
    <message>
        <source>Add Blocks</source>
        <translation>添加積木</translation>
    </message>
</context>
<context>
    <name>windfall::BlockView</name>
    <message>
        <source>inside: %1</source>
        <translation>在「%1」裡面</translation>
    </message>
    <message>
        <source>else part of: %1</source>
        <translation>「%1」的「否則」部分</translation>
    </message>
    <message>
        <source>empty slot in: %1</source>
        <translation>「%1」的空格</translation>
    </message>
    <message>
        <source>%1, in: %2</source>
        <translation>%1，在「%2」裡</translation>
    </message>
    <message>
        <source>Windfall could not read this line, so it does nothing. %1</source>
        <translation>Windfall 讀不懂這一行，所以它沒有作用。%1</translation>
    </message>
    <message>
        <source>Windfall does not have this block. It does nothing here, but stays in your project.</source>
        <translation>Windfall 沒有這個積木。它在這裡沒有作用，但會留在你的專案裡。</translation>
    </message>
</context>
<context>
    <name>windfall::CategoryStrip</name>
    <message>
        <source>Kinds of blocks</source>
        <translation>積木的種類</translation>
    </message>
    <message>
        <source>Add more blocks</source>
        <translation>添加更多積木</translation>
    </message>
    <message>
        <source>Add Extension</source>
        <translation>添加擴展</translation>
    </message>
    <message>
        <source>Fold the blocks away, or bring them back</source>
        <translation>收起或展開積木區</translation>
    </message>
</context>
<context>
    <name>windfall::ChoiceMenu</name>
    <message>
        <source>Type to search</source>
        <translation>輸入文字來搜尋</translation>
    </message>
    <message>
        <source>New message…</source>
        <translation>新的訊息…</translation>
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
        <translation>沒交</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>其他檔案</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>沒做到：%1</translation>
    </message>
    <message>
        <source>Could not be checked</source>
        <translation>無法檢查</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>滿分</translation>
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
        <translation>請選擇放著學生專案的資料夾或壓縮檔。</translation>
    </message>
</context>
<context>
    <name>windfall::Classroom</name>
    <message>
        <source>Your earlier work on this exercise is damaged, so you begin again. %1</source>
        <translation>你之前在這個練習做的內容已損壞，所以要重新開始。%1</translation>
    </message>
    <message>
        <source>This exercise has no checks. Ask your teacher for a new copy.</source>
        <translation>這個練習沒有任何檢查。請向老師再要一份新的。</translation>
    </message>
    <message>
        <source>This exercise is open in another window. Carry on there, or close that one first.</source>
        <translation>這個練習已經在另一個視窗開啟。請在那裡繼續，或先關閉那個視窗。</translation>
    </message>
    <message>
        <source>There is no exercise called &quot;%1&quot;.</source>
        <translation>找不到名叫「%1」的練習。</translation>
    </message>
    <message>
        <source>Its exercise could not be opened, so it cannot be checked here.</source>
        <translation>它的練習打不開，所以無法在這裡檢查。</translation>
    </message>
</context>
<context>
    <name>windfall::ClassroomController</name>
    <message>
        <source>Task</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>教室</translation>
    </message>
    <message>
        <source>Exercises…</source>
        <translation>練習…</translation>
    </message>
    <message>
        <source>Open an Exercise…</source>
        <translation>開啟練習…</translation>
    </message>
    <message>
        <source>Check My Work</source>
        <translation>檢查我的作品</translation>
    </message>
    <message>
        <source>Save to Hand In…</source>
        <translation>儲存作業…</translation>
    </message>
    <message>
        <source>Start This Exercise Again…</source>
        <translation>重做這個練習…</translation>
    </message>
    <message>
        <source>Make an Exercise from This Project</source>
        <translation>用這個專案出一道練習</translation>
    </message>
    <message>
        <source>Mark a Class…</source>
        <translation>批改全班作業…</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>This is the check&apos;s own run. The green flag brings yours back.</source>
        <translation>這是檢查時的執行過程。點綠旗就會回到你自己的。</translation>
    </message>
    <message>
        <source>Your work is not being kept</source>
        <translation>你的進度沒有保存下來</translation>
    </message>
    <message>
        <source>Open an Exercise</source>
        <translation>開啟練習</translation>
    </message>
    <message>
        <source>Start this exercise again?</source>
        <translation>要重做這個練習嗎？</translation>
    </message>
    <message>
        <source>Your blocks for it will be thrown away.</source>
        <translation>你在這個練習裡拼的積木會被清掉。</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>&quot;Mark a Class&quot; in the Classroom menu brings the marks back.</source>
        <translation>從「教室」選單選「批改全班作業」，可以回到成績。</translation>
    </message>
    <message>
        <source>Change Who Is Working…</source>
        <translation>換人使用…</translation>
    </message>
    <message>
        <source>Adapt a Bundled Exercise…</source>
        <translation>改編內建練習…</translation>
    </message>
    <message>
        <source>Teacher&apos;s Restore Points…</source>
        <translation>教師的還原點…</translation>
    </message>
    <message>
        <source>Teacher&apos;s Password…</source>
        <translation>教師密碼…</translation>
    </message>
    <message>
        <source>%1 is working here. Click to change that.</source>
        <translation>現在是 %1 在使用。點一下可以換人。</translation>
    </message>
    <message>
        <source>Save a Worksheet…</source>
        <translation>儲存學習單…</translation>
    </message>
    <message>
        <source>Save a Worksheet with Answers…</source>
        <translation>儲存附答案的學習單…</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>儲存學習單</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>網頁</translation>
    </message>
    <message>
        <source>%1, with answers</source>
        <translation>%1（附答案）</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. Open it in a browser to print it.</source>
        <translation>已儲存「%1」。用瀏覽器開啟就能列印。</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>課程</translation>
    </message>
</context>
<context>
    <name>windfall::CoachPanel</name>
    <message>
        <source>What went wrong?</source>
        <translation>哪裡出錯了？</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>給我看</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>再看一次</translation>
    </message>
    <message>
        <source>Open the lab at the frame that went wrong</source>
        <translation>開啟實驗室，跳到出錯的影格</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>The coach ran your project and found none of the mistakes that it knows. If something still looks wrong, open the Lab and go through it frame by frame.</source>
        <translation>教練執行了你的專案，沒有發現它認得的錯誤。如果看起來還是不對，請打開實驗室，一格一格地看。</translation>
    </message>
    <message>
        <source>Next (%1 of %2)</source>
        <translation>下一個（%1 / %2）</translation>
    </message>
</context>
<context>
    <name>windfall::CodeEditor</name>
    <message>
        <source>Blocks to Choose From</source>
        <translation>積木區</translation>
    </message>
    <message>
        <source>Width of the blocks to choose from</source>
        <translation>積木區的寬度</translation>
    </message>
</context>
<context>
    <name>windfall::ColourPicker</name>
    <message>
        <source>No colour</source>
        <translation>沒有顏色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>彩度</translation>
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
        <translation>匯入清單</translation>
    </message>
    <message>
        <source>Between the cells are</source>
        <translation>儲存格之間是</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>定位字元</translation>
    </message>
    <message>
        <source>Semicolons ( ; )</source>
        <translation>分號（;）</translation>
    </message>
    <message>
        <source>Commas ( , )</source>
        <translation>逗號（,）</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>Click the column that should go into the list.</source>
        <translation>點一下要放進清單的那一欄。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>沒有</translation>
    </message>
    <message>
        <source>Each whole line becomes an item</source>
        <translation>每一整行變成一個項目</translation>
    </message>
</context>
<context>
    <name>windfall::CommentLayer</name>
    <message>
        <source>Delete Comment</source>
        <translation>刪除註解</translation>
    </message>
    <message>
        <source>Resize Comment</source>
        <translation>調整註解大小</translation>
    </message>
    <message>
        <source>Move Comment</source>
        <translation>移動註解</translation>
    </message>
    <message>
        <source>Fold Comment</source>
        <translation>收合註解</translation>
    </message>
    <message>
        <source>Unfold Comment</source>
        <translation>展開註解</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>註解</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>寫點什麼…</translation>
    </message>
    <message>
        <source>Edit Comment</source>
        <translation>編輯註解</translation>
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
        <translation>從素材庫選…</translation>
    </message>
    <message>
        <source>Paint a new one</source>
        <translation>自己畫一個</translation>
    </message>
    <message>
        <source>Import a picture…</source>
        <translation>匯入圖片…</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>貼上圖片</translation>
    </message>
    <message>
        <source>Import a picture</source>
        <translation>匯入圖片</translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy one first.</source>
        <translation>沒有圖片可以貼上。請先複製一張。</translation>
    </message>
    <message>
        <source>Could not add the picture</source>
        <translation>無法添加圖片</translation>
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
        <translation>給我驚喜</translation>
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
        <translation>%1 分（滿分 %2）</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>你在這裡</translation>
    </message>
    <message>
        <source>You are here: %1</source>
        <translation>你在這裡：%1</translation>
    </message>
</context>
<context>
    <name>windfall::CustomBlockDialog</name>
    <message>
        <source>text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>block name</source>
        <translation>積木名稱</translation>
    </message>
    <message>
        <source>Run without screen refresh</source>
        <translation>執行完畢再更新畫面</translation>
    </message>
    <message>
        <source>Edit Block</source>
        <translation>編輯積木</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>建立一個積木</translation>
    </message>
    <message>
        <source>The block does all its work at once, without drawing the stage in between.</source>
        <translation>這個積木會一口氣做完所有事，中途不更新舞台。</translation>
    </message>
    <message>
        <source>Add an input
number or text</source>
        <translation>添加輸入方塊
數字或文字</translation>
    </message>
    <message>
        <source>number or text</source>
        <translation>數字或文字</translation>
    </message>
    <message>
        <source>Add an input
true or false</source>
        <translation>添加輸入方塊
布林值</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>布林值</translation>
    </message>
    <message>
        <source>Add a label
more words</source>
        <translation>添加說明文字
更多文字</translation>
    </message>
    <message>
        <source>label text</source>
        <translation>說明文字</translation>
    </message>
    <message>
        <source>Give your block a name.</source>
        <translation>請幫積木取個名稱。</translation>
    </message>
    <message>
        <source>This sprite already has a block like that. Choose another name.</source>
        <translation>這個角色已經有一樣的積木了。請換一個名稱。</translation>
    </message>
    <message>
        <source>Give every input a name.</source>
        <translation>請幫每個輸入方塊取名稱。</translation>
    </message>
    <message>
        <source>Two inputs are called “%1”. Give each its own name.</source>
        <translation>有兩個輸入方塊都叫「%1」。請取不同的名稱。</translation>
    </message>
</context>
<context>
    <name>windfall::Deliveries</name>
    <message>
        <source>Copy Costume</source>
        <translation>複製造型</translation>
    </message>
    <message>
        <source>Copy Sound</source>
        <translation>複製音效</translation>
    </message>
</context>
<context>
    <name>windfall::Document</name>
    <message>
        <source>Move Sprite</source>
        <translation>移動角色</translation>
    </message>
</context>
<context>
    <name>windfall::Draft</name>
    <message>
        <source>It works</source>
        <translation>做對了</translation>
    </message>
    <message>
        <source>Try a loop.</source>
        <translation>試試看用迴圈。</translation>
    </message>
    <message>
        <source>Add Checks</source>
        <translation>添加檢查</translation>
    </message>
    <message>
        <source>Save the Teacher&apos;s Copy</source>
        <translation>儲存教師版</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>%1 (teacher)</source>
        <translation>%1（教師版）</translation>
    </message>
    <message>
        <source>These blocks</source>
        <translation>這些積木</translation>
    </message>
</context>
<context>
    <name>windfall::ExerciseList</name>
    <message>
        <source>Exercises</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Open one from your teacher…</source>
        <translation>開啟老師給的練習…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>%1 of %2 done. Your work is kept as you go.</source>
        <translation>已完成 %1 個，共 %2 個。進度會自動保存。</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>老師給的</translation>
    </message>
    <message>
        <source>Adapt an Exercise</source>
        <translation>改編練習</translation>
    </message>
    <message>
        <source>You get a copy to change, with its model answer and checks.</source>
        <translation>你會得到一份可以修改的副本，包含參考答案和檢查。</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>第 %1 課：%2</translation>
    </message>
</context>
<context>
    <name>windfall::ExtensionDialog</name>
    <message>
        <source>Let sprites draw lines and leave stamps.</source>
        <translation>讓角色畫線、蓋章。</translation>
    </message>
    <message>
        <source>Play notes and drums.</source>
        <translation>演奏音符和鼓。</translation>
    </message>
    <message>
        <source>Turn things around you into keys.</source>
        <translation>把身邊的東西變成按鍵。</translation>
    </message>
    <message>
        <source>Add More Blocks</source>
        <translation>添加更多積木</translation>
    </message>
    <message>
        <source>Which blocks would you like to add?</source>
        <translation>你想添加哪一種積木？</translation>
    </message>
</context>
<context>
    <name>windfall::FileCommands</name>
    <message>
        <source>Open a Project</source>
        <translation>開啟專案</translation>
    </message>
    <message>
        <source>The project could not be opened</source>
        <translation>無法開啟專案</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>已儲存為「%1」</translation>
    </message>
    <message>
        <source>The project is not saved</source>
        <translation>專案沒有儲存成功</translation>
    </message>
    <message>
        <source>Your work is still open here.</source>
        <translation>你做的東西都還在這裡。</translation>
    </message>
    <message>
        <source>Save a Picture of the Stage</source>
        <translation>把舞台存成圖片</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>要儲存你的修改嗎？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that will be lost if you do not save them.</source>
        <translation>「%1」修改過了，不儲存的話，修改就會不見。</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>不要儲存</translation>
    </message>
    <message>
        <source>Projects and exercises</source>
        <translation>專案和練習</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>檔案已經變了</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that are not in this work, perhaps from another window. If you replace it, they will be lost.</source>
        <translation>「%1」裡有一些這裡沒有的修改，可能來自另一個視窗。如果取代它，那些修改就會不見。</translation>
    </message>
    <message>
        <source>Save as a New File…</source>
        <translation>存成新檔案…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>Your work is kept, but &quot;%1&quot;, the file to hand in, does not have your latest changes.</source>
        <translation>你做的東西都還在，但作業檔「%1」裡還沒有你最新的修改。</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;. It opens in Scratch too.</source>
        <translation>已儲存為「%1」。用 Scratch 也能打開。</translation>
    </message>
</context>
<context>
    <name>windfall::FindBar</name>
    <message>
        <source>Find blocks in all sprites</source>
        <translation>在所有角色中尋找積木</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>找到 %1 個</translation>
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
        <translation>範例館</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新建專案</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Back to My Project</source>
        <translation>回到我的專案</translation>
    </message>
    <message>
        <source>Welcome to Windfall!</source>
        <translation>歡迎來到 Windfall！</translation>
    </message>
    <message>
        <source>Snap blocks together and find out how things fall, bounce and orbit. Start with an example!</source>
        <translation>把積木拼起來，看看東西怎麼掉落、彈跳和繞軌道運行。先從一個範例開始吧！</translation>
    </message>
    <message>
        <source>Carry on with</source>
        <translation>繼續上次的</translation>
    </message>
</context>
<context>
    <name>windfall::GifCommands</name>
    <message>
        <source>Record a GIF</source>
        <translation>錄製 GIF</translation>
    </message>
    <message>
        <source>Make a GIF of What Just Happened…</source>
        <translation>把剛才的畫面做成 GIF…</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>停止錄製</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Click the green flag, and try again.</source>
        <translation>還沒有發生任何事。先按綠旗，再試一次。</translation>
    </message>
    <message>
        <source>Recording. Play now, then click the button that counts the seconds.</source>
        <translation>正在錄製。現在開始玩，然後按一下正在數秒的按鈕。</translation>
    </message>
</context>
<context>
    <name>windfall::GifDialog</name>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>A GIF of the Stage</source>
        <translation>舞台的 GIF</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒數</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Making it… %1%</source>
        <translation>製作中… %1%</translation>
    </message>
    <message>
        <source>Save the GIF</source>
        <translation>儲存 GIF</translation>
    </message>
    <message>
        <source>Moving pictures</source>
        <translation>動態圖片</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. It plays in any browser.</source>
        <translation>已儲存「%1」。用任何瀏覽器都能播放。</translation>
    </message>
</context>
<context>
    <name>windfall::InstructionsDialog</name>
    <message>
        <source>Instructions</source>
        <translation>題目說明</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>翻譯</translation>
    </message>
    <message>
        <source>The task in one sentence</source>
        <translation>用一句話說明任務</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Learners who use Windfall in this language read these. Where one is empty, they read yours.</source>
        <translation>用這種語言使用 Windfall 的學生會讀到這些。留空的地方，他們會讀到你的原文。</translation>
    </message>
    <message>
        <source>For Teachers</source>
        <translation>給老師</translation>
    </message>
    <message>
        <source>These are printed on the worksheet with answers. The copy for learners does not have them.</source>
        <translation>這些會印在附答案的學習單上。給學習者的版本沒有這些內容。</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>教學目標</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>常見錯誤</translation>
    </message>
    <message>
        <source>Minutes that it takes</source>
        <translation>需要幾分鐘</translation>
    </message>
</context>
<context>
    <name>windfall::KeyPad</name>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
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
        <translation>實驗室</translation>
    </message>
    <message>
        <source>Lab: stop time, go back, and plot how things move</source>
        <translation>實驗室：暫停時間、回到過去，把運動畫成圖表</translation>
    </message>
    <message>
        <source>Plot it</source>
        <translation>畫成圖表</translation>
    </message>
    <message>
        <source>Open the lab with the plot that says most about this example</source>
        <translation>開啟實驗室，看最能說明這個範例的圖表</translation>
    </message>
    <message>
        <source>Something that this plot shows is gone or has another name.</source>
        <translation>這張圖表要顯示的某樣東西不見了，或是改了名稱。</translation>
    </message>
    <message>
        <source>Time is stopped. Click the play button under the stage to go on.</source>
        <translation>時間停住了。點舞台下面的播放按鈕就會繼續。</translation>
    </message>
</context>
<context>
    <name>windfall::LabPanel</name>
    <message>
        <source>Lab</source>
        <translation>實驗室</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Choose what to plot</source>
        <translation>選擇要畫成圖表的資料</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Show a dot on the stage for each frame</source>
        <translation>每個影格在舞台上留下一個點</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭頭</translation>
    </message>
    <message>
        <source>Show velocity and acceleration on the stage</source>
        <translation>在舞台上顯示速度和加速度</translation>
    </message>
    <message>
        <source>Show more time</source>
        <translation>顯示更長的時間</translation>
    </message>
    <message>
        <source>Show less time</source>
        <translation>顯示更短的時間</translation>
    </message>
    <message>
        <source>Close the lab</source>
        <translation>關閉實驗室</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>公尺</translation>
    </message>
    <message>
        <source>Measure in metres and seconds, not in pixels and frames</source>
        <translation>用公尺和秒來測量，而不是像素和影格</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Go back to the plot against time</source>
        <translation>回到以時間為橫軸的圖表</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Predict, experiment, compare with real data, and save</source>
        <translation>預測、做實驗、和真實資料比較，以及儲存</translation>
    </message>
</context>
<context>
    <name>windfall::LearnerCommands</name>
    <message>
        <source>The exercises are still there without a name</source>
        <translation>那些練習還在，只是沒有名字</translation>
    </message>
</context>
<context>
    <name>windfall::Lesson</name>
    <message>
        <source>%1, by %2</source>
        <translation>%1（%2 的作業）</translation>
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
        <translation>步驟</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>給我看</translation>
    </message>
    <message>
        <source>Save to hand in…</source>
        <translation>儲存作業…</translation>
    </message>
    <message>
        <source>More exercises</source>
        <translation>更多練習</translation>
    </message>
    <message>
        <source>Open the lab at the frame that went wrong</source>
        <translation>開啟實驗室，跳到出錯的影格</translation>
    </message>
    <message>
        <source>You have changed your work. Check it again first.</source>
        <translation>你的作品改過了，請先再檢查一次。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>檢查中…</translation>
    </message>
    <message>
        <source>Check my work</source>
        <translation>檢查我的作品</translation>
    </message>
    <message>
        <source>Well done! %1 out of %1</source>
        <translation>做得好！滿分 %1 分</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <translation>通過：%1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>還沒通過：%1</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 分（滿分 %2）</translation>
    </message>
    <message>
        <source>This part works.</source>
        <translation>這個部分做對了。</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>預期：</translation>
    </message>
    <message>
        <source>What happened:</source>
        <translation>實際情況：</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>提示：</translation>
    </message>
    <message>
        <source>No marks count until this works.</source>
        <translation>這一項做到之前，所有分數都不算。</translation>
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
        <translation>找不到這個名稱。換個詞試試看。</translation>
    </message>
    <message>
        <source>Choose a sprite</source>
        <translation>選個角色</translation>
    </message>
    <message>
        <source>Choose a backdrop</source>
        <translation>選個背景</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>選個音效</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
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
        <translation>長度 %1</translation>
    </message>
    <message>
        <source>Resize List</source>
        <translation>調整清單大小</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>匯入…</translation>
    </message>
    <message>
        <source>Import List</source>
        <translation>匯入清單</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Add List Item</source>
        <translation>添加清單項目</translation>
    </message>
    <message>
        <source>Delete List Item</source>
        <translation>刪除清單項目</translation>
    </message>
    <message>
        <source>List item</source>
        <translation>清單項目</translation>
    </message>
    <message>
        <source>Delete this item</source>
        <translation>刪除這個項目</translation>
    </message>
    <message>
        <source>Change List Item</source>
        <translation>修改清單項目</translation>
    </message>
</context>
<context>
    <name>windfall::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>使用手冊</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>The manual does not have that word. Try another.</source>
        <translation>手冊裡沒有這個詞。換一個試試。</translation>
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
        <translation>批改全班作業</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>從檔案選…</translation>
    </message>
    <message>
        <source>Mark a zip or files…</source>
        <translation>批改壓縮檔或檔案…</translation>
    </message>
    <message>
        <source>Mark a folder…</source>
        <translation>批改資料夾…</translation>
    </message>
    <message>
        <source>Choose What to Mark</source>
        <translation>選擇要批改的作業</translation>
    </message>
    <message>
        <source>Choose the Folder to Mark</source>
        <translation>選擇要批改的資料夾</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Choose the Exercise</source>
        <translation>選擇練習</translation>
    </message>
    <message>
        <source>The exercise could not be opened</source>
        <translation>無法開啟練習</translation>
    </message>
    <message>
        <source>There is nothing to mark</source>
        <translation>沒有可以批改的作業</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>儲存成績</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>已儲存為「%1」</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>作業</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>試算表</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>網頁</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Your changes to the marks are not being kept</source>
        <translation>你對分數的修改沒有被保留</translation>
    </message>
    <message>
        <source>Save the gradebook before you close Windfall.</source>
        <translation>關閉 Windfall 之前，請先儲存成績冊。</translation>
    </message>
    <message>
        <source>A list of the class&apos;s names, as CSV. It shows who is missing.</source>
        <translation>全班的名單，CSV 格式。用來看出誰沒交。</translation>
    </message>
    <message>
        <source>Choose the Roster</source>
        <translation>選擇名單</translation>
    </message>
    <message>
        <source>Choose the exercise, above.</source>
        <translation>在上面選擇練習。</translation>
    </message>
    <message>
        <source>Choose the folder with your learners&apos; projects, or drop here the zip from Moodle, Canvas, Teams or Google Classroom.</source>
        <translation>選擇放著學生專案的資料夾，或把 Moodle、Canvas、Teams 或 Google Classroom 的 zip 拖到這裡。</translation>
    </message>
    <message>
        <source>Add a roster if you want to see who is missing.</source>
        <translation>想知道誰沒交，可以再加上名單。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Lowest mark first</source>
        <translation>分數低的在前</translation>
    </message>
    <message>
        <source>Grouped by miss</source>
        <translation>依沒做到的項目分組</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>重新批改</translation>
    </message>
    <message>
        <source>The language of the files&apos; names</source>
        <translation>檔案名稱的語言</translation>
    </message>
    <message>
        <source>Odd letters in the names? Choose a language</source>
        <translation>名字是亂碼嗎？請選擇語言</translation>
    </message>
    <message>
        <source>Names in Traditional Chinese</source>
        <translation>名字是繁體中文</translation>
    </message>
    <message>
        <source>Names in Simplified Chinese</source>
        <translation>名字是簡體中文</translation>
    </message>
    <message>
        <source>Names in Japanese</source>
        <translation>名字是日文</translation>
    </message>
    <message>
        <source>Names in Korean</source>
        <translation>名字是韓文</translation>
    </message>
    <message>
        <source>Names in a western European language</source>
        <translation>名字是西歐語言</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>成績冊</translation>
    </message>
    <message>
        <source>Save a row for each learner, for a spreadsheet</source>
        <translation>每位學生存成一列，供試算表使用</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>評語</translation>
    </message>
    <message>
        <source>Save a page for each learner, in a zip</source>
        <translation>每位學生存成一頁，放在一個 zip 裡</translation>
    </message>
    <message>
        <source>Zips</source>
        <translation>Zip 檔案</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>報告</translation>
    </message>
    <message>
        <source>Save one page with what the checks found in every file</source>
        <translation>把每個檔案的檢查結果存成一頁</translation>
    </message>
    <message>
        <source>File list</source>
        <translation>檔案清單</translation>
    </message>
    <message>
        <source>Save a row for each file, with the marks of the checks</source>
        <translation>每個檔案存成一列，附上檢查給的分數</translation>
    </message>
    <message>
        <source>The roster could not be opened</source>
        <translation>無法開啟名單</translation>
    </message>
    <message>
        <source>Roster…</source>
        <translation>名單…</translation>
    </message>
    <message>
        <source>Roster (%1)…</source>
        <translation>名單（%1）…</translation>
    </message>
    <message>
        <source>Marking file %1 of %2…</source>
        <translation>正在批改第 %1 個檔案，共 %2 個…</translation>
    </message>
    <message>
        <source>Stopped after file %1 of %2.</source>
        <translation>在第 %1 個檔案後停止，共 %2 個。</translation>
    </message>
    <message>
        <source>Handed in: %1. Full marks: %2. To look at: %3.</source>
        <translation>已交：%1。滿分：%2。需要查看：%3。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>沒交：%1。</translation>
    </message>
    <message>
        <source>There is nothing to save</source>
        <translation>沒有東西可以儲存</translation>
    </message>
    <message>
        <source>By learner</source>
        <translation>依學生</translation>
    </message>
</context>
<context>
    <name>windfall::MonitorView</name>
    <message>
        <source>Move Monitor</source>
        <translation>移動顯示框</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隱藏</translation>
    </message>
    <message>
        <source>Hide Monitor</source>
        <translation>隱藏顯示框</translation>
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
        <translation>畫出你的預測</translation>
    </message>
    <message>
        <source>Plot Against</source>
        <translation>選擇橫軸</translation>
    </message>
    <message>
        <source>Experiment…</source>
        <translation>實驗…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Keep This Run</source>
        <translation>保留這次執行</translation>
    </message>
    <message>
        <source>The lab keeps %1 runs. Remove one first.</source>
        <translation>實驗室最多保留 %1 次執行。請先移除一個。</translation>
    </message>
    <message>
        <source>Start Kept Runs at the Same Place</source>
        <translation>讓保留的執行從同一處開始</translation>
    </message>
    <message>
        <source>Open Real Data…</source>
        <translation>開啟真實資料…</translation>
    </message>
    <message>
        <source>Paste Real Data</source>
        <translation>貼上真實資料</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Lab Report…</source>
        <translation>實驗報告…</translation>
    </message>
    <message>
        <source>Picture (PNG)…</source>
        <translation>圖片 (PNG)…</translation>
    </message>
    <message>
        <source>Table for a Spreadsheet (CSV)…</source>
        <translation>試算表用的表格 (CSV)…</translation>
    </message>
</context>
<context>
    <name>windfall::NameDialog</name>
    <message>
        <source>For all sprites</source>
        <translation>適用於所有角色</translation>
    </message>
    <message>
        <source>For this sprite only</source>
        <translation>僅適用當前角色</translation>
    </message>
</context>
<context>
    <name>windfall::NotesPanel</name>
    <message>
        <source>Close the notes</source>
        <translation>關閉說明</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>怎麼玩</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>仔細看</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>試試看</translation>
    </message>
    <message>
        <source>Is it real?</source>
        <translation>這是真的嗎？</translation>
    </message>
    <message>
        <source>What is true to nature in this method, what is a trick, and when to use it</source>
        <translation>這個方法哪裡符合自然、哪裡是技巧，以及什麼時候適合用</translation>
    </message>
    <message>
        <source>True to nature</source>
        <translation>符合自然的地方</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>用了什麼技巧</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>什麼時候用</translation>
    </message>
    <message>
        <source>Back to the notes</source>
        <translation>回到說明</translation>
    </message>
</context>
<context>
    <name>windfall::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>關閉這則訊息</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>……還有 %1 則。</translation>
    </message>
</context>
<context>
    <name>windfall::PaletteView</name>
    <message>
        <source>Blocks to choose from</source>
        <translation>可以選用的積木</translation>
    </message>
    <message>
        <source>Show on the stage</source>
        <translation>顯示在舞台上</translation>
    </message>
    <message>
        <source>Show on Stage</source>
        <translation>顯示在舞台上</translation>
    </message>
    <message>
        <source>Hide from Stage</source>
        <translation>從舞台上隱藏</translation>
    </message>
</context>
<context>
    <name>windfall::PlotLegend</name>
    <message>
        <source>Legend</source>
        <translation>圖例</translation>
    </message>
    <message>
        <source>Stop plotting %1</source>
        <translation>不再畫出「%1」</translation>
    </message>
    <message>
        <source>Keep this run to compare others with</source>
        <translation>保留這次執行，用來和之後的比較</translation>
    </message>
    <message>
        <source>Name of the run</source>
        <translation>這次執行的名稱</translation>
    </message>
    <message>
        <source>%1. Click to rename it.</source>
        <translation>%1。點一下可以改名。</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;?</source>
        <translation>要移除「%1」嗎？</translation>
    </message>
    <message>
        <source>Undo cannot bring it back.</source>
        <translation>移除後無法復原。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;</source>
        <translation>移除「%1」</translation>
    </message>
    <message>
        <source>The lab keeps %1 runs. Remove one first.</source>
        <translation>實驗室最多保留 %1 次執行。請先移除一個。</translation>
    </message>
    <message>
        <source>Change the sketch</source>
        <translation>修改預測</translation>
    </message>
    <message>
        <source>Move the dots by dragging</source>
        <translation>用拖曳移動圓點</translation>
    </message>
    <message>
        <source>Show the table, and choose its columns</source>
        <translation>顯示表格並選擇欄位</translation>
    </message>
    <message>
        <source>Run the experiment</source>
        <translation>開始實驗</translation>
    </message>
    <message>
        <source>Change the experiment</source>
        <translation>修改實驗</translation>
    </message>
    <message>
        <source>Set the mass and the gravity</source>
        <translation>設定質量和重力</translation>
    </message>
</context>
<context>
    <name>windfall::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Click Plot to choose what to show.</source>
        <translation>點「圖表」選擇要顯示什麼。</translation>
    </message>
    <message>
        <source>Click a sprite in the list or on the stage, or a variable, to plot it.</source>
        <translation>按一下列表裡或舞台上的角色，或是變數，就能畫出它的圖。</translation>
    </message>
</context>
<context>
    <name>windfall::ProjectNotices</name>
    <message>
        <source>Things to know about this project</source>
        <translation>這個專案要注意的事</translation>
    </message>
    <message>
        <source>Something went wrong in a script</source>
        <translation>有個程式出了問題</translation>
    </message>
</context>
<context>
    <name>windfall::QuickInsert</name>
    <message>
        <source>Add Blocks</source>
        <translation>添加積木</translation>
    </message>
    <message>
        <source>Type a block&apos;s name, such as “move 20”</source>
        <translation>輸入積木的名稱，例如「移動 20」</translation>
    </message>
    <message>
        <source>No block has that name.</source>
        <translation>沒有這個名稱的積木。</translation>
    </message>
</context>
<context>
    <name>windfall::ReadingBand</name>
    <message>
        <source>Height of the notes or the task</source>
        <translation>說明或任務的高度</translation>
    </message>
</context>
<context>
    <name>windfall::RecordDialog</name>
    <message>
        <source>Listen</source>
        <translation>試聽</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Record a sound</source>
        <translation>錄製音效</translation>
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
        <translation>重新錄製</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>錄製</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>錄製中…</translation>
    </message>
    <message>
        <source>To keep only a part, drag across the wave.</source>
        <translation>如果只想留一部分，請在波形上拖曳。</translation>
    </message>
    <message>
        <source>Press Record, and then make your sound.</source>
        <translation>按下「錄製」，然後發出聲音。</translation>
    </message>
    <message>
        <source>Recording… %1</source>
        <translation>錄製中… %1</translation>
    </message>
    <message>
        <source>The microphone is not working. Check that it is plugged in and switched on, and try again.</source>
        <translation>麥克風沒有反應。請確認它已經插好、打開，再試一次。</translation>
    </message>
</context>
<context>
    <name>windfall::RestoreCommands</name>
    <message>
        <source>Restore points are not being kept</source>
        <translation>目前無法保存還原點</translation>
    </message>
    <message>
        <source>Your work is still open here. Save it often, with Ctrl+S.</source>
        <translation>你做的東西都還在這裡。記得常按 Ctrl+S 儲存。</translation>
    </message>
    <message>
        <source>Your work is safe</source>
        <translation>你做的東西還在</translation>
    </message>
    <message>
        <source>Windfall closed before &quot;%1&quot; was saved, but it kept a copy (%2).

You can also find it later, under File &gt; Restore Points.</source>
        <translation>「%1」還沒儲存，Windfall 就關閉了，不過有留下一份副本（%2）。

之後也可以在「檔案 &gt; 還原點」找到它。</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>把它找回來</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>先不要</translation>
    </message>
    <message>
        <source>Your work is back. Save it to keep it.</source>
        <translation>你做的東西回來了。記得儲存。</translation>
    </message>
    <message>
        <source>The restore point could not be opened</source>
        <translation>無法開啟這個還原點</translation>
    </message>
    <message>
        <source>Try an older one, under File &gt; Restore Points.</source>
        <translation>請到「檔案 &gt; 還原點」試試較早的一個。</translation>
    </message>
    <message>
        <source>Windfall closed before a teacher saved the exercise &quot;%1&quot;, but it kept a copy (%2).

The teacher can also find it later, under Classroom &gt; Teacher&apos;s Restore Points.</source>
        <extracomment>%2 is a time such as &quot;Today, 14:05&quot;.</extracomment>
        <translation>老師還沒儲存練習「%1」，Windfall 就關閉了，不過它留了一份副本（%2）。

老師之後也可以在「教室 &gt; 教師的還原點」找到它。</translation>
    </message>
    <message>
        <source>A teacher&apos;s work is safe</source>
        <translation>老師的成果還在</translation>
    </message>
    <message>
        <source>I Am the Teacher</source>
        <translation>我是老師</translation>
    </message>
</context>
<context>
    <name>windfall::RestoreList</name>
    <message>
        <source>Restore Points</source>
        <translation>還原點</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>There are none yet. Windfall keeps a copy by itself, soon after you change something.</source>
        <translation>目前還沒有。你做了修改之後，Windfall 很快就會自動留下一份副本。</translation>
    </message>
    <message>
        <source>Windfall keeps copies of your work as you go. Pick one to go back to. Your saved files stay as they are.</source>
        <translation>你一邊做，Windfall 一邊留下副本。選一個就能回到那個時候。你儲存過的檔案不會被改動。</translation>
    </message>
    <message>
        <source>My project</source>
        <translation>我的專案</translation>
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
        <translation>在編輯器中開啟</translation>
    </message>
    <message>
        <source>Previous learner (Page Up)</source>
        <translation>上一位學生（Page Up）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一位</translation>
    </message>
    <message>
        <source>Next learner (Page Down)</source>
        <translation>下一位學生（Page Down）</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Type your own mark. Empty it to go back to that of the checks.</source>
        <translation>輸入你要給的分數。清空就會回到檢查給的分數。</translation>
    </message>
    <message>
        <source>A comment for the learner</source>
        <translation>給學生的評語</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>滿分 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was marked as %2.</source>
        <translation>「%1」被當作 %2 來批改。</translation>
    </message>
    <message>
        <source>Also handed in:</source>
        <translation>另外還交了：</translation>
    </message>
    <message>
        <source>Watch this check&apos;s run</source>
        <translation>觀看這項檢查的執行過程</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>預期：</translation>
    </message>
    <message>
        <source>Type 0 to %1</source>
        <translation>請輸入 0 到 %1</translation>
    </message>
</context>
<context>
    <name>windfall::RunViewer</name>
    <message>
        <source>The check&apos;s run</source>
        <translation>檢查的執行過程</translation>
    </message>
    <message>
        <source>The check&apos;s own run of this project. A click pauses it.</source>
        <translation>檢查自己執行這個專案的過程。點一下可以暫停。</translation>
    </message>
</context>
<context>
    <name>windfall::ScriptViewer</name>
    <message>
        <source>The learner&apos;s scripts</source>
        <translation>學生的程式</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>More scripts: %1. The editor shows them all.</source>
        <translation>還有 %1 段程式。編輯器會顯示全部。</translation>
    </message>
    <message>
        <source>There are no scripts.</source>
        <translation>沒有任何程式。</translation>
    </message>
</context>
<context>
    <name>windfall::SignatureEditor</name>
    <message>
        <source>Move this part left</source>
        <translation>把這個部分往左移</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>移除這個部分</translation>
    </message>
    <message>
        <source>Move this part right</source>
        <translation>把這個部分往右移</translation>
    </message>
    <message>
        <source>Words on the block</source>
        <translation>積木上的文字</translation>
    </message>
    <message>
        <source>Name of the input</source>
        <translation>輸入方塊的名稱</translation>
    </message>
</context>
<context>
    <name>windfall::SliderRangeDialog</name>
    <message>
        <source>Slider Range</source>
        <translation>滑桿範圍</translation>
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
        <translation>想調得更細，請加上小數點：10.0</translation>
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
        <translation>只留下選取的部分</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>剪掉</translation>
    </message>
    <message>
        <source>Remove the selected part</source>
        <translation>移除選取的部分</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>大聲</translation>
    </message>
    <message>
        <source>Make it louder</source>
        <translation>讓聲音變大</translation>
    </message>
    <message>
        <source>Softer</source>
        <translation>小聲</translation>
    </message>
    <message>
        <source>Make it softer</source>
        <translation>讓聲音變小</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Make it faster and higher</source>
        <translation>讓聲音變快、變高</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>放慢</translation>
    </message>
    <message>
        <source>Make it slower and lower</source>
        <translation>讓聲音變慢、變低</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>淡入</translation>
    </message>
    <message>
        <source>Make it start in silence and grow</source>
        <translation>讓聲音從無聲慢慢變大</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>淡出</translation>
    </message>
    <message>
        <source>Make it die away</source>
        <translation>讓聲音慢慢消失</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反轉</translation>
    </message>
    <message>
        <source>Make it go backwards</source>
        <translation>讓聲音倒著播放</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>回音</translation>
    </message>
    <message>
        <source>Add an echo</source>
        <translation>加上回音</translation>
    </message>
    <message>
        <source>Sound name</source>
        <translation>音效名稱</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>The sound would be too long</source>
        <translation>音效會變得太長</translation>
    </message>
    <message>
        <source>Trim it first, and then try again.</source>
        <translation>請先裁剪，再試一次。</translation>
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
        <translation>無法播放這個音效：%1。你可以刪除它，再重新添加。</translation>
    </message>
    <message>
        <source>The tools change only the selected part.</source>
        <translation>工具只會改變選取的部分。</translation>
    </message>
    <message>
        <source>Drag across the wave to select a part.</source>
        <translation>在波形上拖曳，可以選取一部分。</translation>
    </message>
    <message>
        <source>Scratch may refuse this sound&apos;s file. Use any tool once to mend that.</source>
        <translation>Scratch 可能不接受這個音效的檔案。使用任何一個工具一次就能修好。</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>靜音</translation>
    </message>
    <message>
        <source>Make it silent</source>
        <translation>讓它沒有聲音</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>機器人</translation>
    </message>
    <message>
        <source>Make it sound like a robot</source>
        <translation>讓它聽起來像機器人</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製到剪貼簿</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Copy to a new sound</source>
        <translation>複製成新音效</translation>
    </message>
    <message>
        <source>Copied. Paste puts it in place of the selected part, or at the end.</source>
        <translation>已複製。貼上時會取代選取的部分，或是接在最後面。</translation>
    </message>
    <message>
        <source>There is no sound to paste. Copy one here first.</source>
        <translation>沒有可以貼上的音效。請先在這裡複製一段。</translation>
    </message>
</context>
<context>
    <name>windfall::SoundsTab</name>
    <message>
        <source>sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>“%1” cannot be added: %2.</source>
        <translation>無法添加「%1」：%2。</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Choose a sound…</source>
        <translation>選個音效…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>錄製…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>匯入檔案…</translation>
    </message>
    <message>
        <source>No sounds yet</source>
        <translation>還沒有音效</translation>
    </message>
    <message>
        <source>You can also drop a WAV or MP3 file here.</source>
        <translation>也可以把 WAV 或 MP3 檔案拖到這裡。</translation>
    </message>
    <message>
        <source>Duplicate sound</source>
        <translation>複製音效</translation>
    </message>
    <message>
        <source>Delete sound</source>
        <translation>刪除音效</translation>
    </message>
    <message>
        <source>Move sound</source>
        <translation>移動音效</translation>
    </message>
    <message>
        <source>Rename sound</source>
        <translation>重新命名音效</translation>
    </message>
    <message>
        <source>Import sound</source>
        <translation>匯入音效</translation>
    </message>
    <message>
        <source>A sound was not added</source>
        <translation>有 1 個音效沒有添加成功</translation>
    </message>
    <message>
        <source>%1 sounds were not added</source>
        <translation>有 %1 個音效沒有添加成功</translation>
    </message>
    <message>
        <source>Try a WAV or MP3 file that is shorter than 20 minutes.</source>
        <translation>請改用短於 20 分鐘的 WAV 或 MP3 檔案。</translation>
    </message>
    <message>
        <source>Import sounds</source>
        <translation>匯入音效</translation>
    </message>
    <message>
        <source>Add sound</source>
        <translation>添加音效</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>錄音</translation>
    </message>
    <message>
        <source>Record sound</source>
        <translation>錄製音效</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>給我驚喜</translation>
    </message>
    <message>
        <source>Copy to a new sound</source>
        <translation>複製成新音效</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteChooser</name>
    <message>
        <source>Click the sprites to take from &quot;%1&quot;</source>
        <translation>點選要從「%1」拿過來的角色</translation>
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
        <translation>無法添加角色</translation>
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
        <translation>匯入角色</translation>
    </message>
    <message>
        <source>Import Sprite</source>
        <translation>匯入角色</translation>
    </message>
    <message>
        <source>Some of the sprite was damaged</source>
        <translation>這個角色有一部分已損壞</translation>
    </message>
    <message>
        <source>Add Backdrop</source>
        <translation>添加背景</translation>
    </message>
    <message>
        <source>The backdrop could not be added</source>
        <translation>無法添加背景</translation>
    </message>
    <message>
        <source>backdrop1</source>
        <translation>背景1</translation>
    </message>
    <message>
        <source>Import a Backdrop</source>
        <translation>匯入背景</translation>
    </message>
    <message>
        <source>Duplicate Sprite</source>
        <translation>複製角色</translation>
    </message>
    <message>
        <source>Delete Sprite</source>
        <translation>刪除角色</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is deleted. Undo brings it back.</source>
        <translation>已刪除「%1」。按「復原」可以找回來。</translation>
    </message>
    <message>
        <source>Export Sprite</source>
        <translation>匯出角色</translation>
    </message>
    <message>
        <source>The sprite could not be exported</source>
        <translation>無法匯出角色</translation>
    </message>
    <message>
        <source>Reorder Sprites</source>
        <translation>調整角色順序</translation>
    </message>
    <message>
        <source>Sprites and pictures</source>
        <translation>角色和圖片</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Take a Sprite from a Project</source>
        <translation>從專案拿一個角色</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>專案</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no sprites, only a stage.</source>
        <translation>「%1」裡沒有角色，只有舞台。</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteFields</name>
    <message>
        <source>Sprite name</source>
        <translation>角色名稱</translation>
    </message>
    <message>
        <source>Rename Sprite</source>
        <translation>重新命名角色</translation>
    </message>
    <message>
        <source>Show or hide the sprite</source>
        <translation>顯示或隱藏角色</translation>
    </message>
    <message>
        <source>Show or Hide Sprite</source>
        <translation>顯示或隱藏角色</translation>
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
        <translation>尺寸</translation>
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
        <translation>角色的迴轉方式</translation>
    </message>
    <message>
        <source>Change Rotation Style</source>
        <translation>更改迴轉方式</translation>
    </message>
    <message>
        <source>All Around</source>
        <translation>不設限</translation>
    </message>
    <message>
        <source>Left and Right Only</source>
        <translation>左-右</translation>
    </message>
    <message>
        <source>Do Not Turn</source>
        <translation>不旋轉</translation>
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
        <translation>複製</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Delete Sprite</source>
        <translation>刪除角色</translation>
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
        <translation>選個角色…</translation>
    </message>
    <message>
        <source>Paint a Sprite</source>
        <translation>繪製角色</translation>
    </message>
    <message>
        <source>Import a Sprite…</source>
        <translation>匯入角色…</translation>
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
        <translation>選個背景…</translation>
    </message>
    <message>
        <source>Paint a Backdrop</source>
        <translation>繪製背景</translation>
    </message>
    <message>
        <source>Import a Backdrop…</source>
        <translation>匯入背景…</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>放進背包</translation>
    </message>
    <message>
        <source>Surprise Me</source>
        <translation>給我驚喜</translation>
    </message>
    <message>
        <source>Take One from Another Project…</source>
        <translation>從別的專案拿一個…</translation>
    </message>
    <message>
        <source>Add sprites, or change this one&apos;s name, place and size</source>
        <translation>添加角色，或是修改這個角色的名稱、位置和尺寸</translation>
    </message>
</context>
<context>
    <name>windfall::StageDropper</name>
    <message>
        <source>Stage. Move with the arrow keys, and press Enter to take the colour.</source>
        <translation>舞台。用方向鍵移動，按 Enter 吸取顏色。</translation>
    </message>
    <message>
        <source>Pick a colour from the stage</source>
        <translation>從舞台上吸取顏色</translation>
    </message>
    <message>
        <source>Pick from the stage</source>
        <translation>從舞台吸取</translation>
    </message>
</context>
<context>
    <name>windfall::StagePanel</name>
    <message>
        <source>Go</source>
        <translation>執行</translation>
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
        <translation>加速模式：用電腦最快的速度執行程式</translation>
    </message>
    <message>
        <source>Small Stage</source>
        <translation>小舞台</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全螢幕</translation>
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
        <translation>這個步驟指向的積木</translation>
    </message>
    <message>
        <source>Points at no block</source>
        <translation>不指向積木</translation>
    </message>
    <message>
        <source>What ticks this step off</source>
        <translation>這一步怎樣才算完成</translation>
    </message>
    <message>
        <source>Done by reading it</source>
        <translation>讀過就完成</translation>
    </message>
    <message>
        <source>Done by adding blocks</source>
        <translation>加入積木就完成</translation>
    </message>
    <message>
        <source>Done by watching a run</source>
        <translation>看過一次執行就完成</translation>
    </message>
    <message>
        <source>Done by plotting a run</source>
        <translation>畫出圖表就完成</translation>
    </message>
    <message>
        <source>Done by fitting a line</source>
        <translation>擬合一條線就完成</translation>
    </message>
    <message>
        <source>Done by sketching a line</source>
        <translation>畫出預測的線就完成</translation>
    </message>
    <message>
        <source>Done by keeping a run</source>
        <translation>保留一次執行就完成</translation>
    </message>
    <message>
        <source>Done by an experiment</source>
        <translation>做完實驗就完成</translation>
    </message>
    <message>
        <source>A prediction</source>
        <translation>預測</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Done by full marks</source>
        <translation>得到滿分就完成</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>一個步驟</translation>
    </message>
    <message>
        <source>The blocks that it waits for</source>
        <translation>這一步要等的積木</translation>
    </message>
    <message>
        <source>The blocks that it waits for, as text, such as: change y by (-5). If this is empty, it waits for the block that it points at.</source>
        <translation>這一步要等的積木，用文字寫，例如：y 改變 (-5)。留空的話，就等它指著的那個積木。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>答案 %1</translation>
    </message>
    <message>
        <source>Your reply to it</source>
        <translation>你對這個答案的回應</translation>
    </message>
    <message>
        <source>A prediction is not judged. A question without answers takes those of the prediction before it.</source>
        <translation>預測不評對錯。沒有填答案的問題，會沿用前面那個預測的答案。</translation>
    </message>
</context>
<context>
    <name>windfall::StepList</name>
    <message>
        <source>Add a step</source>
        <translation>新增步驟</translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation>把這個步驟往上移</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>刪除這個步驟</translation>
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
        <translation>你的任務：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>That is what you predicted.</source>
        <translation>這正是你的預測。</translation>
    </message>
    <message>
        <source>You predicted &quot;%1&quot;. Changing your mind after a test is how science works.</source>
        <translation>你原本預測「%1」。測試之後改變想法，科學就是這樣進步的。</translation>
    </message>
    <message>
        <source>Answer again</source>
        <translation>重新回答</translation>
    </message>
    <message>
        <source>Done. Click Next.</source>
        <translation>完成了，請按「下一步」。</translation>
    </message>
    <message>
        <source>Build, then check your work</source>
        <translation>動手做，再檢查作品</translation>
    </message>
</context>
<context>
    <name>windfall::TimelineStrip</name>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>後退一格</translation>
    </message>
    <message>
        <source>One frame forward</source>
        <translation>前進一格</translation>
    </message>
    <message>
        <source>One block forward</source>
        <translation>前進一個積木</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>慢動作</translation>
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
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Drag to go back in time</source>
        <translation>拖曳就能回到過去</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>從這裡繼續</translation>
    </message>
    <message>
        <source>This project needs a lot of memory, so you can go back only %1 s.</source>
        <translation>這個專案需要很多記憶體，所以最多只能倒回 %1 秒。</translation>
    </message>
    <message>
        <source>Make a GIF of what led up to this moment</source>
        <translation>把這一刻之前的畫面做成 GIF</translation>
    </message>
</context>
<context>
    <name>windfall::TopBar</name>
    <message>
        <source>Go to the gallery</source>
        <translation>前往範例館</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新建專案</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>開啟最近的檔案</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存新檔…</translation>
    </message>
    <message>
        <source>Save a Picture of the Stage…</source>
        <translation>把舞台存成圖片…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>View</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>造型</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>範例館</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>The Computer&apos;s Language</source>
        <translation>跟隨電腦的語言</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>鍵盤快速鍵</translation>
    </message>
    <message>
        <source>About Windfall</source>
        <translation>關於 Windfall</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1（尚未儲存）</translation>
    </message>
    <message>
        <source>Restore Points…</source>
        <translation>還原點…</translation>
    </message>
    <message>
        <source>%1 (save again to hand in)</source>
        <translation>%1（交作業前請再儲存）</translation>
    </message>
    <message>
        <source>Numbers for Spreadsheets</source>
        <translation>試算表的數字格式</translation>
    </message>
    <message>
        <source>With a Point: 9.81</source>
        <translation>用小數點：9.81</translation>
    </message>
    <message>
        <source>With a Comma: 9,81</source>
        <translation>用逗號：9,81</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>使用手冊</translation>
    </message>
    <message>
        <source>Language of the Blocks</source>
        <translation>積木的語言</translation>
    </message>
    <message>
        <source>The Same Language</source>
        <translation>相同的語言</translation>
    </message>
</context>
<context>
    <name>windfall::ValueMonitor</name>
    <message>
        <source>Normal Readout</source>
        <translation>一般顯示</translation>
    </message>
    <message>
        <source>Large Readout</source>
        <translation>大型顯示</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>滑桿</translation>
    </message>
    <message>
        <source>Change Slider Range…</source>
        <translation>變更滑桿範圍…</translation>
    </message>
    <message>
        <source>Change Monitor</source>
        <translation>變更顯示框</translation>
    </message>
    <message>
        <source>Change Slider Range</source>
        <translation>變更滑桿範圍</translation>
    </message>
</context>
<context>
    <name>windfall::WatchMenu</name>
    <message>
        <source>Add a sprite or a variable first</source>
        <translation>請先添加角色或變數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Item Number</source>
        <translation>項目編號</translation>
    </message>
    <message>
        <source>Experiment with %1</source>
        <translation>改變「%1」的實驗</translation>
    </message>
    <message>
        <source>Other Sprites</source>
        <translation>其他角色</translation>
    </message>
    <message>
        <source>Measured from its motion</source>
        <translation>從運動測量的</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Distance to a Sprite</source>
        <translation>到角色的距離</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>變數</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>清單</translation>
    </message>
</context>
<context>
    <name>windfall::WaveformView</name>
    <message>
        <source>Sound wave</source>
        <translation>聲音波形</translation>
    </message>
</context>
<context>
    <name>windfall::WhoDialog</name>
    <message>
        <source>The exercises begun here without a name are mine</source>
        <translation>這裡沒寫名字就開始的練習是我的</translation>
    </message>
    <message>
        <source>Only I use this computer, so do not ask again</source>
        <translation>這台電腦只有我用，不用再問</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>你是誰？</translation>
    </message>
    <message>
        <source>Go on without a name</source>
        <translation>不填名字，繼續</translation>
    </message>
    <message>
        <source>Each name keeps its own work here, and goes on what you hand in.</source>
        <translation>每個名字在這裡都有自己的進度，名字也會寫在你交的作業上。</translation>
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
        <translation>第一次來？</translation>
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
        <translation>無法保留你的名字</translation>
    </message>
    <message>
        <source>That name is too long.</source>
        <translation>這個名字太長了。</translation>
    </message>
    <message>
        <source>Somebody here has that name.</source>
        <translation>這裡已經有人用這個名字了。</translation>
    </message>
    <message>
        <source>Change the Name</source>
        <translation>修改名字</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>要移除 %1 嗎？</translation>
    </message>
    <message>
        <source>All the exercises and restore points of %1 on this computer will be gone for good. Files that were saved stay.</source>
        <translation>%1 在這台電腦上所有的練習和還原點都會永遠消失。已儲存的檔案會留著。</translation>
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
        <translation>我的專案</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>儲存專案</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>專案</translation>
    </message>
</context>
<context>
    <name>windfall::Workbench</name>
    <message>
        <source>Notes</source>
        <translation>範例說明</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>造型</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Backdrops</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Width of the stage&apos;s side</source>
        <translation>舞台那一側的寬度</translation>
    </message>
    <message>
        <source>The block that this note is about is not in the project any more.</source>
        <translation>這則說明提到的積木已經不在專案裡了。</translation>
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
        <translation>程式</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>原來大小</translation>
    </message>
    <message>
        <source>Show all scripts</source>
        <translation>顯示所有程式</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>修改數值</translation>
    </message>
    <message>
        <source>Move Block</source>
        <translation>移動積木</translation>
    </message>
    <message>
        <source>Drag blocks here and snap them together.
Or press %1 and type a block&apos;s name.</source>
        <translation>把積木拖到這裡拼起來。
也可以按 %1，再輸入積木的名稱。</translation>
    </message>
</context>
<context>
    <name>windfall::paint::Canvas</name>
    <message>
        <source>Drawing</source>
        <translation>畫布</translation>
    </message>
</context>
<context>
    <name>windfall::paint::Easel</name>
    <message>
        <source>Move Centre</source>
        <translation>移動中心點</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>更改顏色</translation>
    </message>
</context>
<context>
    <name>windfall::paint::OptionBar</name>
    <message>
        <source>Fill</source>
        <translation>填滿</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>How thick the outline is</source>
        <translation>外框的粗細</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>外框</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>粗細</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字型</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>節點</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Pointed</source>
        <translation>折線</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心點</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>在正中央</translation>
    </message>
    <message>
        <source>At the feet</source>
        <translation>在腳底</translation>
    </message>
</context>
<context>
    <name>windfall::paint::PaintChooser</name>
    <message>
        <source>One colour</source>
        <translation>單一顏色</translation>
    </message>
    <message>
        <source>Fade from left to right</source>
        <translation>從左到右漸層</translation>
    </message>
    <message>
        <source>Fade from top to bottom</source>
        <translation>從上到下漸層</translation>
    </message>
    <message>
        <source>Fade from the middle</source>
        <translation>從中心向外漸層</translation>
    </message>
    <message>
        <source>First colour</source>
        <translation>第一個顏色</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>第二個顏色</translation>
    </message>
    <message>
        <source>Swap the colours</source>
        <translation>交換顏色</translation>
    </message>
</context>
<context>
    <name>windfall::paint::PaintEditor</name>
    <message>
        <source>Could not change the picture</source>
        <translation>無法修改圖片</translation>
    </message>
    <message>
        <source>It is as it was, because with that change %1.</source>
        <translation>圖片維持原樣，因為這樣改的話，%1。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>顯示整張圖片</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Convert to bitmap</source>
        <translation>轉換成點陣圖</translation>
    </message>
    <message>
        <source>Convert to vector</source>
        <translation>轉換成向量圖</translation>
    </message>
    <message>
        <source>You cannot paint here, because %1. You can delete this one and add another.</source>
        <translation>這裡不能畫，因為%1。你可以刪除這一個，再添加別的。</translation>
    </message>
</context>
<context>
    <name>windfall::paint::SelectionBar</name>
    <message>
        <source>Select all</source>
        <translation>全選</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製到剪貼簿</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>橫向翻轉</translation>
    </message>
    <message>
        <source>Flip upside down</source>
        <translation>縱向翻轉</translation>
    </message>
    <message>
        <source>Bring to the front</source>
        <translation>移到最上層</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>上移一層</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>下移一層</translation>
    </message>
    <message>
        <source>Send to the back</source>
        <translation>移到最下層</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>建立群組</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>解散群組</translation>
    </message>
</context>
</TS>
