<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>It has no such line</source>
        <translation>Diese Linie fehlt darin</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>Abweichung %1</translation>
    </message>
    <message>
        <source>items: %1</source>
        <translation>Elemente: %1</translation>
    </message>
    <message>
        <source>%1, at the edge</source>
        <translation>%1, am Rand</translation>
    </message>
    <message>
        <source>No run gave a result. Does it move after the green flag alone? Try longer runs too.</source>
        <translation>Kein Lauf hat ein Ergebnis. Reicht die grüne Flagge, damit sich die Figur bewegt? Probiere auch längere Läufe.</translation>
    </message>
    <message>
        <source>Every run gave the same result. Either %1 makes no difference, or a script sets it to something else.</source>
        <translation>Alle Läufe haben dasselbe Ergebnis. Entweder kommt es auf %1 nicht an, oder ein Skript setzt einen anderen Wert ein.</translation>
    </message>
    <message>
        <source>The largest result is %1, when %2 is %3. The smallest is %4, when it is %5.</source>
        <translation>Das größte Ergebnis ist %1, wenn %2 den Wert %3 hat. Das kleinste ist %4, beim Wert %5.</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg, pulled towards %2.</source>
        <translation>Die Energien gelten für eine Masse von %1 kg, die von %2 angezogen wird.</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg and a gravity of %2.</source>
        <translation>Die Energien gelten für eine Masse von %1 kg und eine Schwerkraft der Stärke %2.</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg. The motion shows a gravity of %2.</source>
        <translation>Die Energien gelten für eine Masse von %1 kg. Die Bewegung zeigt eine Schwerkraft der Stärke %2.</translation>
    </message>
    <message>
        <source>not on the plot</source>
        <translation>nicht im Diagramm</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 von %2 Läufen</translation>
    </message>
    <message>
        <source>The gap between %1 and the real data is about %2.</source>
        <translation>%1 weicht um etwa %2 von den Messdaten ab.</translation>
    </message>
    <message>
        <source>Draw the line that you expect. Draw over a part to change it.</source>
        <translation>Zeichne die Linie, die du erwartest. Übermale ein Stück, um es zu ändern.</translation>
    </message>
    <message>
        <source>Drag the dots sideways to shift their time, and up or down to shift their zero.</source>
        <translation>Ziehe die Punkte zur Seite, um ihre Zeit zu verschieben, und nach oben oder unten für ihren Nullpunkt.</translation>
    </message>
    <message>
        <source>Running copies of the project…</source>
        <translation>Kopien des Projekts laufen…</translation>
    </message>
    <message>
        <source>The Plot button has more to choose from, such as speed and acceleration.</source>
        <translation>Unter „Diagramm“ gibt es mehr zur Auswahl, etwa Tempo und Beschleunigung.</translation>
    </message>
    <message>
        <source>Measuring what happened earlier…</source>
        <translation>Was vorher geschah, wird gemessen…</translation>
    </message>
    <message>
        <source>Click the green flag to start measuring.</source>
        <translation>Klicke auf die grüne Flagge, um zu messen.</translation>
    </message>
    <message>
        <source>Drag across a line to measure it.</source>
        <translation>Ziehe über eine Linie, um sie zu messen.</translation>
    </message>
    <message>
        <source>Time is stopped. Drag across a line to measure it, or change a block and play on.</source>
        <translation>Die Zeit steht. Ziehe über eine Linie, um sie zu messen, oder ändere einen Block und spiele weiter.</translation>
    </message>
    <message>
        <source>Click the plot to go back in time. Drag across a line to measure it.</source>
        <translation>Klicke ins Diagramm, um in der Zeit zurückzugehen. Ziehe über eine Linie, um sie zu messen.</translation>
    </message>
    <message>
        <source>Pin it to compare</source>
        <translation>Zum Vergleichen behalten</translation>
    </message>
    <message>
        <source>%1, shifted</source>
        <translation>%1, verschoben</translation>
    </message>
    <message>
        <source>The lab cannot tell what pulls %1, so it has no potential energy. You can type a gravity with the button beside the plot.</source>
        <translation>Das Labor erkennt nicht, was %1 anzieht. Darum fehlt die Lageenergie. Mit dem Knopf neben dem Diagramm kannst du eine Schwerkraft eingeben.</translation>
    </message>
    <message>
        <source>Click the play button beside its name to run the experiment.</source>
        <translation>Klicke auf den Abspielknopf neben dem Namen, um das Experiment zu starten.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>It holds more than %L1 files.</source>
        <translation>Die Datei enthält mehr als %L1 Dateien.</translation>
    </message>
    <message>
        <source>The file is damaged or only part of it is there.</source>
        <translation>Die Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>There is not enough memory to save the project.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um das Projekt zu speichern.</translation>
    </message>
</context>
<context>
    <name>Assets</name>
    <message>
        <source>Could not export</source>
        <translation>Exportieren hat nicht geklappt</translation>
    </message>
    <message>
        <source>The file of “%1” is missing from this project.</source>
        <translation>Die Datei zu „%1“ fehlt in diesem Projekt.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2. Try another picture.</source>
        <translation>„%1“ lässt sich nicht verwenden: %2. Probiere ein anderes Bild.</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is not a picture. Try another PNG, JPEG, GIF, WebP, BMP or SVG file.</source>
        <translation>„%1“ ist beschädigt oder kein Bild. Probiere eine andere PNG-, JPEG-, GIF-, WebP-, BMP- oder SVG-Datei.</translation>
    </message>
    <message>
        <source>“%1” is too big. A picture can have up to %2 million pixels. Try a smaller one.</source>
        <translation>„%1“ ist zu groß. Ein Bild darf bis zu %2 Millionen Pixel haben. Probiere ein kleineres.</translation>
    </message>
    <message>
        <source>“%1” is too long. An animation of this size can have up to %2 frames, and it has %3. Try a shorter one.</source>
        <translation>„%1“ ist zu lang. Eine Animation dieser Größe darf bis zu %2 Frames haben, diese hat %3. Probiere eine kürzere.</translation>
    </message>
    <message>
        <source>“%1” is too big. A drawing can be up to %2 pixels across. Try a smaller one.</source>
        <translation>„%1“ ist zu groß. Eine Zeichnung darf bis zu %2 Pixel breit und hoch sein. Probiere eine kleinere.</translation>
    </message>
    <message>
        <source>“%1” is too big. A picture file can be up to %2 MB. Try a smaller one.</source>
        <translation>„%1“ ist zu groß. Eine Bilddatei darf bis zu %2 MB haben. Probiere eine kleinere.</translation>
    </message>
    <message>
        <source>“%1” is a kind of picture that Windfall cannot open: %2. Open it in your photo app, save or export a copy as JPEG or PNG, and add that copy.</source>
        <extracomment>%2 is a kind of file, such as HEIC.</extracomment>
        <translation>„%1“ hat ein Bildformat, das Windfall nicht öffnen kann: %2. Öffne das Bild in deiner Foto-App, speichere oder exportiere eine Kopie als JPEG oder PNG und füge die Kopie hinzu.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
</context>
<context>
    <name>Authoring</name>
    <message>
        <source>There are no checks yet. Begin one with the first block of Checks.</source>
        <translation>Es gibt noch keine Tests. Beginne einen mit dem ersten Block unter „Tests“.</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; expects nothing.</source>
        <translation>Der Test „%1“ erwartet nichts.</translation>
    </message>
    <message>
        <source>The model answer fails the check &quot;%1&quot;.</source>
        <translation>Die Musterlösung besteht den Test „%1“ nicht.</translation>
    </message>
    <message>
        <source>The starter has no sprite called &quot;%1&quot;.</source>
        <translation>Die Vorlage hat keine Figur namens „%1“.</translation>
    </message>
    <message>
        <source>The starter passes every check, so learners have nothing to do.</source>
        <translation>Die Vorlage besteht jeden Test. Die Lernenden haben also nichts zu tun.</translation>
    </message>
    <message>
        <source>The starter earns marks for &quot;%1&quot; with no work done. Put that check under &quot;condition for all marks&quot;.</source>
        <translation>Die Vorlage bekommt für „%1“ Punkte ganz ohne Arbeit. Setze diesen Test unter „condition for all marks“.</translation>
    </message>
    <message>
        <source>The question in step %1 has no right answer.</source>
        <translation>Die Frage in Schritt %1 hat keine richtige Antwort.</translation>
    </message>
</context>
<context>
    <name>Backpack</name>
    <message>
        <source>It is bigger than the whole backpack, which holds %1 MB.</source>
        <translation>Das ist größer als das ganze Lager, in das %1 MB passen.</translation>
    </message>
    <message>
        <source>The backpack is full: it holds %1 things or %2 MB. Throw something away first.</source>
        <translation>Das Lager ist voll: Es fasst %1 Dinge oder %2 MB. Wirf zuerst etwas weg.</translation>
    </message>
</context>
<context>
    <name>BlockClipboard</name>
    <message>
        <source>Some lines could not be read. They are the red blocks.</source>
        <translation>Einige Zeilen waren nicht lesbar. Das sind die roten Blöcke.</translation>
    </message>
    <message>
        <source>About the blocks you pasted</source>
        <translation>Zu den eingefügten Blöcken</translation>
    </message>
    <message>
        <source>Paste Blocks</source>
        <translation>Blöcke einfügen</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some blocks, or the text of a script, first.</source>
        <translation>Es gibt nichts zum Einfügen. Kopiere zuerst Blöcke oder den Text eines Skripts.</translation>
    </message>
    <message>
        <source>Save Script as Picture</source>
        <translation>Skript als Bild speichern</translation>
    </message>
    <message>
        <source>That is too much to paste at once. %1</source>
        <translation>Das ist zu viel, um es auf einmal einzufügen. %1</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
</context>
<context>
    <name>BlockEdits</name>
    <message>
        <source>This definition is still in use</source>
        <translation>Diese Definition wird noch gebraucht</translation>
    </message>
    <message>
        <source>One block still runs it. Delete that block first.</source>
        <translation>Ein Block führt sie noch aus. Lösche ihn zuerst.</translation>
    </message>
    <message>
        <source>%1 blocks still run it. Delete those blocks first.</source>
        <translation>%1 Blöcke führen sie noch aus. Lösche diese Blöcke zuerst.</translation>
    </message>
    <message>
        <source>Delete Blocks</source>
        <translation>Blöcke löschen</translation>
    </message>
    <message>
        <source>Clean Up Blocks</source>
        <translation>Blöcke aufräumen</translation>
    </message>
    <message>
        <source>Copy Blocks to Sprite</source>
        <translation>Blöcke in Figur kopieren</translation>
    </message>
    <message>
        <source>Copied to the stage.</source>
        <translation>Auf die Bühne kopiert.</translation>
    </message>
    <message>
        <source>Copied to “%1”.</source>
        <translation>Nach „%1“ kopiert.</translation>
    </message>
    <message>
        <source>Switch Block</source>
        <translation>Block tauschen</translation>
    </message>
    <message>
        <source>Add Comment</source>
        <translation>Kommentar hinzufügen</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>Neuer Block</translation>
    </message>
    <message>
        <source>Edit Block</source>
        <translation>Block bearbeiten</translation>
    </message>
</context>
<context>
    <name>BlockHelp</name>
    <message>
        <source>Waits for a while before the next block.</source>
        <translation>Wartet eine Weile bis zum nächsten Block.</translation>
    </message>
    <message>
        <source>Runs the blocks inside this many times.</source>
        <translation>Führt die Blöcke darin so oft aus.</translation>
    </message>
    <message>
        <source>Runs the blocks inside again and again, until you stop the project.</source>
        <translation>Führt die Blöcke darin immer wieder aus, bis du das Projekt stoppst.</translation>
    </message>
    <message>
        <source>Runs the blocks inside only if the answer is true.</source>
        <translation>Führt die Blöcke darin nur aus, wenn die Antwort wahr ist.</translation>
    </message>
    <message>
        <source>Runs the first blocks if the answer is true, and the second ones if it is not.</source>
        <translation>Führt die ersten Blöcke aus, wenn die Antwort wahr ist, sonst die zweiten.</translation>
    </message>
    <message>
        <source>Waits here until the answer is true.</source>
        <translation>Wartet hier, bis die Antwort wahr ist.</translation>
    </message>
    <message>
        <source>Keeps running the blocks inside until the answer is true.</source>
        <translation>Wiederholt die Blöcke darin, bis die Antwort wahr ist.</translation>
    </message>
    <message>
        <source>Stops everything, this script, or this sprite&apos;s other scripts.</source>
        <translation>Stoppt alles, dieses Skript oder die anderen Skripte der Figur.</translation>
    </message>
    <message>
        <source>Each new clone of this sprite runs the blocks below.</source>
        <translation>Jeder neue Klon dieser Figur führt die Blöcke darunter aus.</translation>
    </message>
    <message>
        <source>Makes a copy of a sprite that lasts until the project stops.</source>
        <translation>Macht eine Kopie einer Figur. Sie bleibt, bis das Projekt stoppt.</translation>
    </message>
    <message>
        <source>Takes this clone away. The sprite itself stays.</source>
        <translation>Entfernt diesen Klon. Die Figur selbst bleibt.</translation>
    </message>
    <message>
        <source>Keeps running the blocks inside as long as the answer is true.</source>
        <translation>Wiederholt die Blöcke darin, solange die Antwort wahr ist.</translation>
    </message>
    <message>
        <source>Counts a variable up from 1, running the blocks inside for each number.</source>
        <translation>Zählt eine Variable ab 1 hoch und führt die Blöcke darin für jede Zahl aus.</translation>
    </message>
    <message>
        <source>The number on the counter that all sprites share.</source>
        <translation>Die Zahl auf dem Zähler, den sich alle Figuren teilen.</translation>
    </message>
    <message>
        <source>Adds 1 to the counter.</source>
        <translation>Erhöht den Zähler um 1.</translation>
    </message>
    <message>
        <source>Puts the counter back to 0.</source>
        <translation>Setzt den Zähler auf 0 zurück.</translation>
    </message>
    <message>
        <source>An old block from early Scratch. It just runs the blocks inside.</source>
        <translation>Ein alter Block aus dem frühen Scratch. Er führt nur die Blöcke darin aus.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click the green flag.</source>
        <translation>Führt die Blöcke darunter aus, wenn du auf die grüne Flagge klickst.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press a key.</source>
        <translation>Führt die Blöcke darunter aus, wenn du eine Taste drückst.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click this sprite.</source>
        <translation>Führt die Blöcke darunter aus, wenn du auf diese Figur klickst.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click the stage.</source>
        <translation>Führt die Blöcke darunter aus, wenn du auf die Bühne klickst.</translation>
    </message>
    <message>
        <source>Runs the blocks below when this backdrop appears.</source>
        <translation>Führt die Blöcke darunter aus, wenn dieses Bühnenbild erscheint.</translation>
    </message>
    <message>
        <source>Runs the blocks below when the timer or the loudness goes past a number.</source>
        <translation>Führt die Blöcke darunter aus, wenn Stoppuhr oder Lautstärke über eine Zahl steigen.</translation>
    </message>
    <message>
        <source>Runs the blocks below when any script sends this message.</source>
        <translation>Führt die Blöcke darunter aus, wenn ein Skript diese Nachricht sendet.</translation>
    </message>
    <message>
        <source>Sends a message to every sprite and goes straight on.</source>
        <translation>Sendet eine Nachricht an alle Figuren und macht sofort weiter.</translation>
    </message>
    <message>
        <source>Sends a message, then waits for the scripts that it starts.</source>
        <translation>Sendet eine Nachricht und wartet auf die Skripte, die dadurch starten.</translation>
    </message>
    <message>
        <source>Runs the blocks below when the sprite starts touching something.</source>
        <translation>Führt die Blöcke darunter aus, sobald die Figur etwas berührt.</translation>
    </message>
    <message>
        <source>Everything in this list, joined into one text.</source>
        <translation>Alles in dieser Liste, zu einem Text verbunden.</translation>
    </message>
    <message>
        <source>Puts a new item at the end of a list.</source>
        <translation>Hängt ein neues Element ans Ende einer Liste.</translation>
    </message>
    <message>
        <source>Takes one item out of a list. The later ones move up.</source>
        <translation>Nimmt ein Element aus einer Liste. Die späteren rücken auf.</translation>
    </message>
    <message>
        <source>Empties a list.</source>
        <translation>Leert eine Liste.</translation>
    </message>
    <message>
        <source>Squeezes a new item into a list. The later ones move down.</source>
        <translation>Schiebt ein neues Element in eine Liste. Die späteren rücken nach hinten.</translation>
    </message>
    <message>
        <source>Swaps one item of a list for something new.</source>
        <translation>Tauscht ein Element einer Liste gegen etwas Neues.</translation>
    </message>
    <message>
        <source>One item of a list. The first is number 1.</source>
        <translation>Ein Element einer Liste. Das erste hat die Nummer 1.</translation>
    </message>
    <message>
        <source>Where something first comes in a list, or 0 if it is not there.</source>
        <translation>Wo etwas zuerst in einer Liste steht, oder 0, wenn es fehlt.</translation>
    </message>
    <message>
        <source>How many items a list has.</source>
        <translation>Wie viele Elemente eine Liste hat.</translation>
    </message>
    <message>
        <source>True if this is one of the items in a list.</source>
        <translation>Wahr, wenn das ein Element der Liste ist.</translation>
    </message>
    <message>
        <source>Shows a list on the stage.</source>
        <translation>Zeigt eine Liste auf der Bühne.</translation>
    </message>
    <message>
        <source>Stops showing a list on the stage.</source>
        <translation>Zeigt eine Liste nicht mehr auf der Bühne.</translation>
    </message>
    <message>
        <source>Shows a speech bubble, waits, then takes it away.</source>
        <translation>Zeigt eine Sprechblase, wartet und nimmt sie wieder weg.</translation>
    </message>
    <message>
        <source>Shows a speech bubble. Say nothing to take it away.</source>
        <translation>Zeigt eine Sprechblase. Sage nichts, dann verschwindet sie.</translation>
    </message>
    <message>
        <source>Shows a thought bubble, waits, then takes it away.</source>
        <translation>Zeigt eine Denkblase, wartet und nimmt sie wieder weg.</translation>
    </message>
    <message>
        <source>Shows a thought bubble. Think nothing to take it away.</source>
        <translation>Zeigt eine Denkblase. Denke nichts, dann verschwindet sie.</translation>
    </message>
    <message>
        <source>Makes the sprite wear a costume, picked by name or number.</source>
        <translation>Zieht der Figur ein Kostüm an, gewählt nach Name oder Nummer.</translation>
    </message>
    <message>
        <source>Wears the next costume. After the last one comes the first.</source>
        <translation>Zieht das nächste Kostüm an. Nach dem letzten kommt das erste.</translation>
    </message>
    <message>
        <source>Changes the picture behind the sprites.</source>
        <translation>Wechselt das Bild hinter den Figuren.</translation>
    </message>
    <message>
        <source>Changes the backdrop, then waits for the scripts that this starts.</source>
        <translation>Wechselt das Bühnenbild und wartet auf die Skripte, die dadurch starten.</translation>
    </message>
    <message>
        <source>Shows the next backdrop. After the last one comes the first.</source>
        <translation>Zeigt das nächste Bühnenbild. Nach dem letzten kommt das erste.</translation>
    </message>
    <message>
        <source>Makes the sprite bigger, or smaller if the number is negative.</source>
        <translation>Macht die Figur größer, bei einer negativen Zahl kleiner.</translation>
    </message>
    <message>
        <source>Sets how big the sprite is. 100 is its normal size.</source>
        <translation>Legt fest, wie groß die Figur ist. 100 ist ihre normale Größe.</translation>
    </message>
    <message>
        <source>Makes a picture effect stronger or weaker.</source>
        <translation>Macht einen Grafikeffekt stärker oder schwächer.</translation>
    </message>
    <message>
        <source>Sets how strong a picture effect is. 0 turns it off.</source>
        <translation>Legt fest, wie stark ein Grafikeffekt ist. 0 schaltet ihn aus.</translation>
    </message>
    <message>
        <source>Turns off all picture effects.</source>
        <translation>Schaltet alle Grafikeffekte aus.</translation>
    </message>
    <message>
        <source>Makes the sprite appear.</source>
        <translation>Lässt die Figur erscheinen.</translation>
    </message>
    <message>
        <source>Makes the sprite disappear. Other sprites cannot touch it then.</source>
        <translation>Lässt die Figur verschwinden. Andere Figuren können sie dann nicht berühren.</translation>
    </message>
    <message>
        <source>Puts the sprite in front of all the others, or behind them.</source>
        <translation>Setzt die Figur vor oder hinter alle anderen.</translation>
    </message>
    <message>
        <source>Moves the sprite in front of, or behind, some of the others.</source>
        <translation>Schiebt die Figur vor oder hinter einige andere.</translation>
    </message>
    <message>
        <source>The number or name of the costume the sprite is wearing.</source>
        <translation>Nummer oder Name des Kostüms, das die Figur trägt.</translation>
    </message>
    <message>
        <source>The number or name of the backdrop that is showing.</source>
        <translation>Nummer oder Name des Bühnenbilds, das zu sehen ist.</translation>
    </message>
    <message>
        <source>How big the sprite is. 100 is its normal size.</source>
        <translation>Wie groß die Figur ist. 100 ist ihre normale Größe.</translation>
    </message>
    <message>
        <source>An old block from early Scratch. It does nothing now.</source>
        <translation>Ein alter Block aus dem frühen Scratch. Er tut heute nichts mehr.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press this key on a Makey Makey or the keyboard.</source>
        <translation>Führt die Blöcke darunter aus, wenn du diese Taste am Makey Makey oder auf der Tastatur drückst.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press these keys one after another.</source>
        <translation>Führt die Blöcke darunter aus, wenn du diese Tasten nacheinander drückst.</translation>
    </message>
    <message>
        <source>Moves the sprite the way it is pointing.</source>
        <translation>Bewegt die Figur in die Richtung, in die sie zeigt.</translation>
    </message>
    <message>
        <source>Turns the sprite clockwise.</source>
        <translation>Dreht die Figur im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Turns the sprite anticlockwise.</source>
        <translation>Dreht die Figur gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Jumps to a random place, the mouse or another sprite.</source>
        <translation>Springt an einen zufälligen Ort, zur Maus oder zu einer anderen Figur.</translation>
    </message>
    <message>
        <source>Jumps to a point. The middle of the stage is x: 0, y: 0.</source>
        <translation>Springt zu einem Punkt. Die Mitte der Bühne ist x: 0, y: 0.</translation>
    </message>
    <message>
        <source>Slides smoothly to a random place, the mouse or another sprite.</source>
        <translation>Gleitet an einen zufälligen Ort, zur Maus oder zu einer anderen Figur.</translation>
    </message>
    <message>
        <source>Slides smoothly to a point, taking the time you choose.</source>
        <translation>Gleitet in der gewählten Zeit zu einem Punkt.</translation>
    </message>
    <message>
        <source>Points the sprite: 0 is up, 90 is right, 180 is down and -90 is left.</source>
        <translation>Richtet die Figur aus: 0 ist oben, 90 rechts, 180 unten und -90 links.</translation>
    </message>
    <message>
        <source>Turns the sprite to face the mouse or another sprite.</source>
        <translation>Dreht die Figur zur Maus oder zu einer anderen Figur.</translation>
    </message>
    <message>
        <source>Moves the sprite right, or left if the number is negative.</source>
        <translation>Bewegt die Figur nach rechts, bei einer negativen Zahl nach links.</translation>
    </message>
    <message>
        <source>Puts the sprite this far across, from -240 at the left to 240 at the right.</source>
        <translation>Setzt die Figur an diese Stelle, von -240 ganz links bis 240 ganz rechts.</translation>
    </message>
    <message>
        <source>Moves the sprite up, or down if the number is negative.</source>
        <translation>Bewegt die Figur nach oben, bei einer negativen Zahl nach unten.</translation>
    </message>
    <message>
        <source>Puts the sprite this high, from -180 at the bottom to 180 at the top.</source>
        <translation>Setzt die Figur auf diese Höhe, von -180 ganz unten bis 180 ganz oben.</translation>
    </message>
    <message>
        <source>Turns the sprite back if it is touching the edge of the stage.</source>
        <translation>Lässt die Figur umkehren, wenn sie den Rand der Bühne berührt.</translation>
    </message>
    <message>
        <source>Chooses whether the costume spins, flips or stays still when the sprite turns.</source>
        <translation>Legt fest, ob sich das Kostüm mit der Figur dreht, sich spiegelt oder so bleibt.</translation>
    </message>
    <message>
        <source>How far the sprite is to the right of the middle.</source>
        <translation>Wie weit die Figur rechts von der Mitte ist.</translation>
    </message>
    <message>
        <source>How far the sprite is above the middle.</source>
        <translation>Wie weit die Figur über der Mitte ist.</translation>
    </message>
    <message>
        <source>Which way the sprite is pointing, in degrees.</source>
        <translation>Wohin die Figur zeigt, in Grad.</translation>
    </message>
    <message>
        <source>Hits a drum, then waits for some beats.</source>
        <translation>Schlägt eine Trommel und wartet einige Schläge.</translation>
    </message>
    <message>
        <source>Stays quiet for some beats.</source>
        <translation>Bleibt einige Schläge lang still.</translation>
    </message>
    <message>
        <source>Plays a note. 60 is middle C, and bigger numbers are higher.</source>
        <translation>Spielt einen Ton. 60 ist das mittlere C, größere Zahlen klingen höher.</translation>
    </message>
    <message>
        <source>Picks the instrument that plays this sprite&apos;s notes.</source>
        <translation>Wählt das Instrument für die Töne dieser Figur.</translation>
    </message>
    <message>
        <source>Sets how many beats there are in a minute.</source>
        <translation>Legt fest, wie viele Schläge eine Minute hat.</translation>
    </message>
    <message>
        <source>Makes the music faster, or slower if the number is negative.</source>
        <translation>Macht die Musik schneller, bei einer negativen Zahl langsamer.</translation>
    </message>
    <message>
        <source>How many beats there are in a minute.</source>
        <translation>Wie viele Schläge eine Minute hat.</translation>
    </message>
    <message>
        <source>From early Scratch: hits a drum that is picked by its MIDI number.</source>
        <translation>Aus dem frühen Scratch: schlägt eine Trommel, gewählt nach ihrer MIDI-Nummer.</translation>
    </message>
    <message>
        <source>From early Scratch: picks an instrument by its MIDI number.</source>
        <translation>Aus dem frühen Scratch: wählt ein Instrument nach seiner MIDI-Nummer.</translation>
    </message>
    <message>
        <source>The blocks below say what your own block does.</source>
        <translation>Die Blöcke darunter sagen, was dein eigener Block tut.</translation>
    </message>
    <message>
        <source>Runs the blocks under this block&apos;s define hat.</source>
        <translation>Führt aus, was unter „Definiere“ für diesen Block steht.</translation>
    </message>
    <message>
        <source>The number or text that was put into your own block.</source>
        <translation>Die Zahl oder der Text, der in deinen eigenen Block eingesetzt wurde.</translation>
    </message>
    <message>
        <source>The true or false that was put into your own block.</source>
        <translation>Das Wahr oder Falsch, das in deinen eigenen Block eingesetzt wurde.</translation>
    </message>
    <message>
        <source>Adds two numbers.</source>
        <translation>Zählt zwei Zahlen zusammen.</translation>
    </message>
    <message>
        <source>Takes the second number away from the first.</source>
        <translation>Zieht die zweite Zahl von der ersten ab.</translation>
    </message>
    <message>
        <source>Multiplies two numbers.</source>
        <translation>Nimmt zwei Zahlen miteinander mal.</translation>
    </message>
    <message>
        <source>Divides the first number by the second.</source>
        <translation>Teilt die erste Zahl durch die zweite.</translation>
    </message>
    <message>
        <source>A surprise number between these two. Write 1.0 to get decimals too.</source>
        <translation>Eine Zufallszahl zwischen diesen beiden. Schreibe 1.0, um auch Kommazahlen zu bekommen.</translation>
    </message>
    <message>
        <source>True if the first is bigger than the second.</source>
        <translation>Wahr, wenn das Erste größer ist als das Zweite.</translation>
    </message>
    <message>
        <source>True if the first is smaller than the second.</source>
        <translation>Wahr, wenn das Erste kleiner ist als das Zweite.</translation>
    </message>
    <message>
        <source>True if both are the same. Capital letters make no difference.</source>
        <translation>Wahr, wenn beide gleich sind. Groß- und Kleinschreibung ist egal.</translation>
    </message>
    <message>
        <source>True only if both are true.</source>
        <translation>Nur wahr, wenn beide wahr sind.</translation>
    </message>
    <message>
        <source>True if one or both are true.</source>
        <translation>Wahr, wenn eins oder beide wahr sind.</translation>
    </message>
    <message>
        <source>Turns true into false, and false into true.</source>
        <translation>Macht aus wahr falsch und aus falsch wahr.</translation>
    </message>
    <message>
        <source>Sticks two pieces of text together.</source>
        <translation>Hängt zwei Texte aneinander.</translation>
    </message>
    <message>
        <source>One letter of some text. The first is number 1.</source>
        <translation>Ein Zeichen aus einem Text. Das erste hat die Nummer 1.</translation>
    </message>
    <message>
        <source>How many letters some text has, counting spaces.</source>
        <translation>Wie viele Zeichen ein Text hat, mit Leerzeichen.</translation>
    </message>
    <message>
        <source>True if the second text is somewhere inside the first.</source>
        <translation>Wahr, wenn der zweite Text irgendwo im ersten steckt.</translation>
    </message>
    <message>
        <source>What is left over when the first number is divided by the second.</source>
        <translation>Der Rest, wenn man die erste Zahl durch die zweite teilt.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>Die ganze Zahl, die am nächsten liegt.</translation>
    </message>
    <message>
        <source>Works out a square root, a sine or another function. Angles are in degrees.</source>
        <translation>Berechnet eine Wurzel, einen Sinus oder eine andere Funktion. Winkel sind in Grad.</translation>
    </message>
    <message>
        <source>Rubs out every pen line and stamp.</source>
        <translation>Wischt alle Stiftlinien und Abdrücke weg.</translation>
    </message>
    <message>
        <source>Prints a picture of the sprite on the stage.</source>
        <translation>Stempelt ein Bild der Figur auf die Bühne.</translation>
    </message>
    <message>
        <source>Makes the sprite draw a line wherever it goes.</source>
        <translation>Lässt die Figur eine Linie ziehen, wohin sie auch geht.</translation>
    </message>
    <message>
        <source>Makes the sprite stop drawing.</source>
        <translation>Die Figur hört auf zu zeichnen.</translation>
    </message>
    <message>
        <source>Picks the colour that the pen draws with.</source>
        <translation>Wählt die Farbe, mit der der Stift zeichnet.</translation>
    </message>
    <message>
        <source>Changes the pen&apos;s colour, or how rich, bright or see-through it is.</source>
        <translation>Ändert die Stiftfarbe oder wie kräftig, hell oder durchsichtig sie ist.</translation>
    </message>
    <message>
        <source>Sets the pen&apos;s colour, or how rich, bright or see-through it is, from 0 to 100.</source>
        <translation>Legt die Stiftfarbe fest oder wie kräftig, hell oder durchsichtig sie ist, von 0 bis 100.</translation>
    </message>
    <message>
        <source>Makes the line thicker, or thinner if the number is negative.</source>
        <translation>Macht die Linie dicker, bei einer negativen Zahl dünner.</translation>
    </message>
    <message>
        <source>Sets how thick the line is.</source>
        <translation>Legt fest, wie dick die Linie ist.</translation>
    </message>
    <message>
        <source>From Scratch 2: sets how light the pen is, from 0 to 100.</source>
        <translation>Aus Scratch 2: legt fest, wie hell der Stift ist, von 0 bis 100.</translation>
    </message>
    <message>
        <source>From Scratch 2: makes the pen lighter or darker.</source>
        <translation>Aus Scratch 2: macht den Stift heller oder dunkler.</translation>
    </message>
    <message>
        <source>From Scratch 2: picks a colour of the rainbow, from 0 to 200.</source>
        <translation>Aus Scratch 2: wählt eine Regenbogenfarbe, von 0 bis 200.</translation>
    </message>
    <message>
        <source>From Scratch 2: moves the pen&apos;s colour along the rainbow.</source>
        <translation>Aus Scratch 2: schiebt die Stiftfarbe den Regenbogen entlang.</translation>
    </message>
    <message>
        <source>True if the sprite is touching the mouse, the edge or another sprite.</source>
        <translation>Wahr, wenn die Figur die Maus, den Rand oder eine andere Figur berührt.</translation>
    </message>
    <message>
        <source>True if the sprite is touching this colour.</source>
        <translation>Wahr, wenn die Figur diese Farbe berührt.</translation>
    </message>
    <message>
        <source>True if the first colour, on this sprite, is touching the second colour.</source>
        <translation>Wahr, wenn die erste Farbe an dieser Figur die zweite Farbe berührt.</translation>
    </message>
    <message>
        <source>How many steps it is to the mouse or to the center of another sprite.</source>
        <translation>Wie viele Schritte es bis zur Maus oder zum Drehpunkt einer anderen Figur sind.</translation>
    </message>
    <message>
        <source>Asks a question and waits for someone to type an answer.</source>
        <translation>Stellt eine Frage und wartet, bis jemand eine Antwort tippt.</translation>
    </message>
    <message>
        <source>What was typed for the last question.</source>
        <translation>Was auf die letzte Frage getippt wurde.</translation>
    </message>
    <message>
        <source>True while this key is held down.</source>
        <translation>Wahr, solange diese Taste gedrückt ist.</translation>
    </message>
    <message>
        <source>True while the mouse button is held down.</source>
        <translation>Wahr, solange die Maustaste gedrückt ist.</translation>
    </message>
    <message>
        <source>How far the mouse is to the right of the middle.</source>
        <translation>Wie weit die Maus rechts von der Mitte ist.</translation>
    </message>
    <message>
        <source>How far the mouse is above the middle.</source>
        <translation>Wie weit die Maus über der Mitte ist.</translation>
    </message>
    <message>
        <source>Chooses whether a player can drag the sprite in full screen.</source>
        <translation>Legt fest, ob man die Figur im Vollbild ziehen kann.</translation>
    </message>
    <message>
        <source>How loud the room is. It is -1 when no microphone is listening.</source>
        <translation>Wie laut es im Raum ist. Hört kein Mikrofon zu, ist der Wert -1.</translation>
    </message>
    <message>
        <source>How many seconds have passed since the green flag or the last reset.</source>
        <translation>Wie viele Sekunden seit der grünen Flagge oder dem letzten Zurücksetzen vergangen sind.</translation>
    </message>
    <message>
        <source>Puts the timer back to 0.</source>
        <translation>Setzt die Stoppuhr auf 0 zurück.</translation>
    </message>
    <message>
        <source>Looks up something about another sprite or the stage.</source>
        <translation>Schaut etwas über eine andere Figur oder die Bühne nach.</translation>
    </message>
    <message>
        <source>A part of today&apos;s date or of the time right now.</source>
        <translation>Ein Teil des heutigen Datums oder der Uhrzeit.</translation>
    </message>
    <message>
        <source>How many days have passed since the year 2000 began.</source>
        <translation>Wie viele Tage seit Anfang des Jahres 2000 vergangen sind.</translation>
    </message>
    <message>
        <source>In Scratch, the name of the player. Here it is empty.</source>
        <translation>In Scratch der Name der Person, die spielt. Hier ist er leer.</translation>
    </message>
    <message>
        <source>True if the loudness is more than 10.</source>
        <translation>Wahr, wenn die Lautstärke über 10 liegt.</translation>
    </message>
    <message>
        <source>Plays a sound and waits for it to finish.</source>
        <translation>Spielt einen Klang und wartet, bis er zu Ende ist.</translation>
    </message>
    <message>
        <source>Starts a sound and goes straight on to the next block.</source>
        <translation>Startet einen Klang und geht sofort zum nächsten Block.</translation>
    </message>
    <message>
        <source>Stops every sound that is playing.</source>
        <translation>Stoppt alle Klänge, die gerade spielen.</translation>
    </message>
    <message>
        <source>Makes sounds higher or lower, or moves them left or right.</source>
        <translation>Macht Klänge höher oder tiefer oder schiebt sie nach links oder rechts.</translation>
    </message>
    <message>
        <source>Sets how high sounds are, or which side they come from. 0 is normal.</source>
        <translation>Legt fest, wie hoch Klänge sind oder von welcher Seite sie kommen. 0 ist normal.</translation>
    </message>
    <message>
        <source>Turns off all sound effects.</source>
        <translation>Schaltet alle Klangeffekte aus.</translation>
    </message>
    <message>
        <source>Makes sounds louder, or quieter if the number is negative.</source>
        <translation>Macht Klänge lauter, bei einer negativen Zahl leiser.</translation>
    </message>
    <message>
        <source>Sets how loud sounds are, from 0 to 100.</source>
        <translation>Legt fest, wie laut Klänge sind, von 0 bis 100.</translation>
    </message>
    <message>
        <source>How loud this sprite&apos;s sounds are, from 0 to 100.</source>
        <translation>Wie laut die Klänge dieser Figur sind, von 0 bis 100.</translation>
    </message>
    <message>
        <source>What this variable is holding now.</source>
        <translation>Was gerade in dieser Variable steckt.</translation>
    </message>
    <message>
        <source>Puts a number or some text into a variable.</source>
        <translation>Legt eine Zahl oder einen Text in eine Variable.</translation>
    </message>
    <message>
        <source>Adds to a variable, or takes away if the number is negative.</source>
        <translation>Zählt zu einer Variable etwas dazu. Eine negative Zahl zieht etwas ab.</translation>
    </message>
    <message>
        <source>Shows a variable on the stage.</source>
        <translation>Zeigt eine Variable auf der Bühne.</translation>
    </message>
    <message>
        <source>Stops showing a variable on the stage.</source>
        <translation>Zeigt eine Variable nicht mehr auf der Bühne.</translation>
    </message>
    <message>
        <source>Begins a check, on a fresh run of the learner&apos;s project.</source>
        <translation>Beginnt einen Test mit einem neuen Lauf des geprüften Projekts.</translation>
    </message>
    <message>
        <source>Offers this hint if one of the expectations below it is missed. Several in a row are given one at a time.</source>
        <translation>Bietet diesen Tipp an, wenn eine Erwartung darunter nicht erfüllt wird. Mehrere Tipps hintereinander kommen einzeln.</translation>
    </message>
    <message>
        <source>Fails the check unless this is true now. The text tells the learner what was expected.</source>
        <translation>Der Test schlägt fehl, wenn das jetzt nicht wahr ist. Der Text sagt den Lernenden, was erwartet wurde.</translation>
    </message>
    <message>
        <source>Lets frames pass until this is true, and fails the check if that takes too long.</source>
        <translation>Lässt Frames vergehen, bis das wahr ist. Dauert es zu lange, schlägt der Test fehl.</translation>
    </message>
    <message>
        <source>Lets frames pass, and fails the check if this is false in any of them.</source>
        <translation>Lässt Frames vergehen. Ist das in einem davon falsch, schlägt der Test fehl.</translation>
    </message>
    <message>
        <source>Lets frames pass, and fails the check if this is true in any of them.</source>
        <translation>Lässt Frames vergehen. Ist das in einem davon wahr, schlägt der Test fehl.</translation>
    </message>
    <message>
        <source>Runs the learner&apos;s project for this many frames. There are 30 in a second.</source>
        <translation>Lässt das geprüfte Projekt so viele Frames laufen. Eine Sekunde hat 30.</translation>
    </message>
    <message>
        <source>Runs the learner&apos;s project until this is true. It never fails the check.</source>
        <translation>Lässt das geprüfte Projekt laufen, bis das wahr ist. Der Test schlägt dadurch nie fehl.</translation>
    </message>
    <message>
        <source>Starts the learner&apos;s project again as it was handed in, to try another situation.</source>
        <translation>Startet das geprüfte Projekt neu, so wie es abgegeben wurde, um eine andere Lage zu testen.</translation>
    </message>
    <message>
        <source>Clicks the green flag again, keeping variables and positions as they are.</source>
        <translation>Klickt noch einmal auf die grüne Flagge. Variablen und Positionen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Moves one of the learner&apos;s sprites. At the start of a run it wins over the learner&apos;s own start position.</source>
        <translation>Versetzt eine Figur des geprüften Projekts. Am Anfang eines Laufs gilt das statt ihrer eigenen Startposition.</translation>
    </message>
    <message>
        <source>Moves or turns a sprite. Its top and bottom are those of its picture, whatever the costume.</source>
        <translation>Versetzt oder dreht eine Figur. Oben und unten meint die Kanten ihres Bildes, egal in welchem Kostüm.</translation>
    </message>
    <message>
        <source>Presses a key and keeps it down.</source>
        <translation>Drückt eine Taste und hält sie gedrückt.</translation>
    </message>
    <message>
        <source>Lets go of a key.</source>
        <translation>Lässt eine Taste los.</translation>
    </message>
    <message>
        <source>Clicks the middle of a sprite, which takes one frame.</source>
        <translation>Klickt auf die Mitte einer Figur. Das dauert einen Frame.</translation>
    </message>
    <message>
        <source>Answers the question that the learner&apos;s project is asking.</source>
        <translation>Beantwortet die Frage, die das geprüfte Projekt gerade stellt.</translation>
    </message>
    <message>
        <source>Measures a sprite from how it moves, in steps and frames.</source>
        <translation>Misst eine Figur an ihrer Bewegung, in Schritten und Frames.</translation>
    </message>
    <message>
        <source>How far a sprite has moved in the last few frames, up to 90.</source>
        <translation>Wie weit sich eine Figur in den letzten Frames bewegt hat, höchstens 90 Frames zurück.</translation>
    </message>
    <message>
        <source>From the top of the second sprite up to the bottom of the first. Below zero if it has sunk in.</source>
        <translation>Von der Oberkante der zweiten Figur bis zur Unterkante der ersten. Unter null, wenn sie eingesunken ist.</translation>
    </message>
    <message>
        <source>The room between two sprites in any direction. Below zero if they overlap.</source>
        <translation>Der Platz zwischen zwei Figuren in jeder Richtung. Unter null, wenn sie sich überlappen.</translation>
    </message>
    <message>
        <source>From the middle of one sprite&apos;s picture to the middle of the other&apos;s.</source>
        <translation>Von der Bildmitte der einen Figur bis zur Bildmitte der anderen.</translation>
    </message>
    <message>
        <source>Where the second sprite is, seen from the first: 0 is above and 90 is to the right.</source>
        <translation>Wo die zweite Figur von der ersten aus gesehen ist: 0 ist oben, 90 ist rechts.</translation>
    </message>
    <message>
        <source>The text in a sprite&apos;s bubble.</source>
        <translation>Der Text in der Blase einer Figur.</translation>
    </message>
    <message>
        <source>Stands for a clone wherever a sprite is asked for. The first one made is 1.</source>
        <translation>Steht für einen Klon, wo nach einer Figur gefragt ist. Der zuerst erzeugte ist 1.</translation>
    </message>
    <message>
        <source>How many frames have passed since the green flag.</source>
        <translation>Wie viele Frames seit der grünen Flagge vergangen sind.</translation>
    </message>
    <message>
        <source>Gives a number a name, under which the learner is told it after a miss.</source>
        <translation>Gibt einer Zahl einen Namen. Unter ihm sehen die Lernenden sie nach einem Fehler.</translation>
    </message>
    <message>
        <source>Whether two numbers are close enough.</source>
        <translation>Ob zwei Zahlen nah genug beieinander liegen.</translation>
    </message>
    <message>
        <source>Whether two of the learner&apos;s sprites touch.</source>
        <translation>Ob sich zwei Figuren des geprüften Projekts berühren.</translation>
    </message>
    <message>
        <source>Whether a sprite or clone is there.</source>
        <translation>Ob eine Figur oder ein Klon da ist.</translation>
    </message>
    <message>
        <source>In Scratch, true if the computer is on the internet. In Windfall it is always false.</source>
        <translation>In Scratch wahr, wenn der Computer im Internet ist. In Windfall immer falsch.</translation>
    </message>
    <message>
        <source>Begins a check that earns nothing, but without which no marks count. It is for what the starter does already.</source>
        <translation>Beginnt einen Test, der nichts einbringt, ohne den aber keine Punkte zählen. Er ist für das, was die Vorlage schon kann.</translation>
    </message>
    <message>
        <source>Drops the sprite from high up, and looks at every step of its fall.</source>
        <translation>Lässt die Figur von weit oben fallen und sieht sich jeden Schritt des Falls an.</translation>
    </message>
    <message>
        <source>Drops the sprite, and measures how much its y velocity changes in each frame.</source>
        <translation>Lässt die Figur fallen und misst, wie stark sich ihre y-Geschwindigkeit pro Frame ändert.</translation>
    </message>
    <message>
        <source>Drops the sprite several times, with the ground at other heights. It must stop there each time.</source>
        <translation>Lässt die Figur mehrmals fallen, mit dem Boden in verschiedenen Höhen. Sie muss jedes Mal dort anhalten.</translation>
    </message>
    <message>
        <source>Presses the key, with the ground at two heights. &quot;Only from&quot; also presses it in the air.</source>
        <translation>Drückt die Taste, mit dem Boden in zwei Höhen. „only from“ drückt sie auch in der Luft.</translation>
    </message>
    <message>
        <source>Drops the sprite, and measures how high it bounces.</source>
        <translation>Lässt die Figur fallen und misst, wie hoch sie zurückhüpft.</translation>
    </message>
    <message>
        <source>Follows the first sprite round the second. A nudge tells gravity from a circle that is only drawn.</source>
        <translation>Folgt der ersten Figur um die zweite herum. Ein Stups zeigt, ob Schwerkraft wirkt oder der Kreis nur gezeichnet ist.</translation>
    </message>
    <message>
        <source>Follows every clone of the sprite for some seconds.</source>
        <translation>Folgt jedem Klon der Figur einige Sekunden lang.</translation>
    </message>
    <message>
        <source>Runs the project by itself and with each arrow key held. The middle of the sprite must never pass an edge.</source>
        <translation>Lässt das Projekt allein laufen und mit jeder Pfeiltaste gedrückt. Die Mitte der Figur darf nie über einen Rand hinaus.</translation>
    </message>
    <message>
        <source>Waits out a pause at the start, and undoes a late &quot;go to&quot;. It fails the check if the sprite never moves.</source>
        <translation>Wartet eine Pause am Anfang ab und macht ein spätes „gehe zu“ rückgängig. Bewegt sich die Figur nie, schlägt der Test fehl.</translation>
    </message>
    <message>
        <source>A hint that is passed over if the learner already has blocks like those in its mouth. An empty slot there stands for anything.</source>
        <translation>Ein Tipp, der wegfällt, wenn das geprüfte Projekt schon Blöcke wie die in seiner Klammer hat. Ein leeres Feld steht dort für alles.</translation>
    </message>
    <message>
        <source>Sets one of the learner&apos;s variables, as its slider would.</source>
        <translation>Setzt eine Variable des geprüften Projekts, so wie ihr Regler es täte.</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>green flag</source>
        <translation>grüne Flagge</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>Casting</name>
    <message>
        <source>Is &quot;%1&quot; or &quot;%2&quot; meant to be %3? These marks are for &quot;%1&quot;. The other gets %4.</source>
        <translation>Soll „%1“ oder „%2“ die Figur %3 sein? Diese Punkte gelten für „%1“. Die andere bekommt %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does what %2 should. These marks are for %2.</source>
        <translation>„%1“ tut, was %2 tun soll. Diese Punkte gelten für %2.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>%1 never gets to this block, because the block above it starts a &quot;forever&quot; and waits for it to end. Should they be two scripts?</source>
        <translation>%1 kommt nie zu diesem Block, denn der Block darüber startet ein „wiederhole fortlaufend“ und wartet auf dessen Ende. Sollten es zwei Skripte sein?</translation>
    </message>
    <message>
        <source>%1 waits here until it touches %2, but nothing moves it while it waits. Should a block from below be inside the loop?</source>
        <translation>%1 wartet hier darauf, %2 zu berühren, aber beim Warten bewegt nichts die Figur. Gehört ein Block von weiter unten in die Schleife?</translation>
    </message>
    <message>
        <source>%1 never gets past this block, because nothing can make its question come true. What should end it?</source>
        <translation>%1 kommt nie an diesem Block vorbei, denn nichts kann seine Frage wahr machen. Was soll ihn beenden?</translation>
    </message>
    <message>
        <source>This block turns &quot;%2&quot; of %1 round, from %3 to %4, and in the same bounce another one turns it back. Are both needed?</source>
        <translation>Dieser Block kehrt „%2“ von %1 um, von %3 auf %4, und beim selben Abprall kehrt ein anderer den Wert zurück. Brauchst du beide?</translation>
    </message>
    <message>
        <source>At a bounce, &quot;%2&quot; of %1 goes from %3 to %4, so it leaves faster than it came. Can a real ball do that?</source>
        <translation>Beim Abprall geht „%2“ von %1 von %3 auf %4. Die Figur fliegt also schneller weg, als sie kam. Kann ein echter Ball das?</translation>
    </message>
    <message>
        <source>When %1 hits, &quot;%2&quot; goes from %3 to %4, so it only slows down and never turns round. Which sign should it have afterwards?</source>
        <translation>Wenn %1 aufprallt, geht „%2“ von %3 auf %4. Die Figur wird also nur langsamer und kehrt nie um. Welches Vorzeichen sollte der Wert danach haben?</translation>
    </message>
    <message>
        <source>%1 bounces once, but the next time it stops dead, although &quot;%2&quot; is %3. What is different the second time?</source>
        <translation>%1 prallt einmal ab, bleibt beim nächsten Mal aber liegen, obwohl „%2“ den Wert %3 hat. Was ist beim zweiten Mal anders?</translation>
    </message>
    <message>
        <source>%1 always leaves the ground with &quot;%2&quot; at %4, however fast it came, so it bounces for ever. What should a bounce depend on?</source>
        <translation>%1 verlässt den Boden immer mit „%2“ bei %4, egal wie schnell der Aufprall war, und hüpft darum ewig. Wovon sollte ein Abprall abhängen?</translation>
    </message>
    <message>
        <source>%1 looks only once whether something is pressed, and never again. What would make it keep on looking?</source>
        <translation>%1 schaut nur einmal nach, ob etwas gedrückt ist, und dann nie wieder. Wie könnte die Figur immer wieder nachschauen?</translation>
    </message>
    <message>
        <source>%1 looks only once whether it is touching something, at the very start. What would make it keep on looking?</source>
        <translation>%1 schaut nur einmal ganz am Anfang nach, ob etwas berührt wird. Wie könnte die Figur immer wieder nachschauen?</translation>
    </message>
    <message>
        <source>%1 asks whether it is touching the colour %2, but no other sprite or backdrop has exactly that colour. Can you pick it from the stage with the dropper?</source>
        <translation>%1 fragt, ob die Farbe %2 berührt wird, aber keine andere Figur und kein Bühnenbild hat genau diese Farbe. Kannst du sie mit der Pipette von der Bühne holen?</translation>
    </message>
    <message>
        <source>%1 waits for the timer to be exactly %2, but the timer jumps on by a thirtieth of a second at a time. Which question would still be true a moment later?</source>
        <translation>%1 wartet, bis die Stoppuhr genau %2 zeigt, aber sie springt immer um eine dreißigstel Sekunde weiter. Welche Frage wäre auch kurz danach noch wahr?</translation>
    </message>
    <message>
        <source>%1 waits for &quot;%2&quot; to be exactly %3, but it steps from %4 straight to %5. Which question would be true on the far side too?</source>
        <translation>%1 wartet, bis „%2“ genau %3 ist, aber der Wert springt von %4 direkt auf %5. Welche Frage wäre auch dahinter noch wahr?</translation>
    </message>
    <message>
        <source>The key makes &quot;%2&quot; %3, but this block of %1 sets it to 0 again before anything has moved. Which of the two should come last?</source>
        <translation>Die Taste setzt „%2“ auf %3, aber dieser Block von %1 setzt den Wert wieder auf 0, bevor sich etwas bewegt hat. Was von beiden sollte zuletzt kommen?</translation>
    </message>
    <message>
        <source>While the key is held, %1 jumps again and again in mid-air, so it can fly. What has to be true before a real jump?</source>
        <translation>Solange die Taste gedrückt ist, springt %1 mitten in der Luft immer wieder und kann so fliegen. Was muss vor einem echten Sprung wahr sein?</translation>
    </message>
    <message>
        <source>A script that nothing starts</source>
        <translation>Ein Skript, das durch nichts gestartet wird</translation>
    </message>
    <message>
        <source>A variable&apos;s name typed as a word</source>
        <translation>Ein Variablenname, als Wort getippt</translation>
    </message>
    <message>
        <source>&quot;Touching&quot; left on the mouse pointer</source>
        <translation>„wird … berührt?“ steht noch auf Mauszeiger</translation>
    </message>
    <message>
        <source>A colour that is nowhere on the stage</source>
        <translation>Eine Farbe, die es auf der Bühne nicht gibt</translation>
    </message>
    <message>
        <source>A message that nobody receives or sends</source>
        <translation>Eine Nachricht, die niemand empfängt oder sendet</translation>
    </message>
    <message>
        <source>A key or touch that is tested only once</source>
        <translation>Eine Taste oder Berührung, die nur einmal abgefragt wird</translation>
    </message>
    <message>
        <source>Blocks after a loop that never ends</source>
        <translation>Blöcke nach einer Schleife, die nie endet</translation>
    </message>
    <message>
        <source>Infinity or NaN</source>
        <translation>Infinity oder NaN</translation>
    </message>
    <message>
        <source>Clones that share one velocity</source>
        <translation>Klone, die sich eine Geschwindigkeit teilen</translation>
    </message>
    <message>
        <source>A velocity that moves nothing</source>
        <translation>Eine Geschwindigkeit, die nichts bewegt</translation>
    </message>
    <message>
        <source>A velocity that is set anew in every round</source>
        <translation>Eine Geschwindigkeit, die in jeder Runde neu gesetzt wird</translation>
    </message>
    <message>
        <source>Gravity with the wrong sign</source>
        <translation>Schwerkraft mit falschem Vorzeichen</translation>
    </message>
    <message>
        <source>A number that &quot;=&quot; waits for is stepped over</source>
        <translation>Eine Zahl, auf die „=“ wartet, wird übersprungen</translation>
    </message>
    <message>
        <source>A sprite that passes through what it tests for</source>
        <translation>Eine Figur fliegt durch das hindurch, worauf sie achtet</translation>
    </message>
    <message>
        <source>A sprite that is stuck in the ground</source>
        <translation>Eine Figur, die im Boden feststeckt</translation>
    </message>
    <message>
        <source>A bounce that no ball would make</source>
        <translation>Ein Abprall, den kein Ball so machen würde</translation>
    </message>
    <message>
        <source>A fall that does not end on the ground</source>
        <translation>Ein Fall, der nicht am Boden endet</translation>
    </message>
    <message>
        <source>A velocity that grows while the sprite stands</source>
        <translation>Eine Geschwindigkeit, die wächst, während die Figur steht</translation>
    </message>
    <message>
        <source>A velocity that the green flag does not reset</source>
        <translation>Eine Geschwindigkeit, die beim Start nicht zurückgesetzt wird</translation>
    </message>
    <message>
        <source>A jump that is undone before it begins</source>
        <translation>Ein Sprung, der gelöscht wird, bevor er beginnt</translation>
    </message>
    <message>
        <source>A jump that works in the air too</source>
        <translation>Ein Sprung, der auch in der Luft geht</translation>
    </message>
    <message>
        <source>A move between working out a pull and using it</source>
        <translation>Eine Bewegung zwischen Berechnen und Anwenden der Anziehung</translation>
    </message>
    <message>
        <source>Motion without a loop</source>
        <translation>Bewegung ohne Schleife</translation>
    </message>
    <message>
        <source>Motion that gravity would not make</source>
        <translation>Bewegung, die nicht zur Schwerkraft passt</translation>
    </message>
    <message>
        <source>%1 waits for the message &quot;%2&quot;, but no script sends it. Which script should?</source>
        <translation>%1 wartet auf die Nachricht „%2“, aber kein Skript sendet sie. Welches Skript sollte das tun?</translation>
    </message>
    <message>
        <source>%1 sends the message &quot;%2&quot;, but no script receives it. Which sprite should be listening?</source>
        <translation>%1 sendet die Nachricht „%2“, aber kein Skript empfängt sie. Welche Figur sollte zuhören?</translation>
    </message>
    <message>
        <source>%1 falls right through %2, and only the edge of the stage stops it. How could it find out that it has landed?</source>
        <translation>%1 fällt glatt durch %2 hindurch und hält erst am Rand der Bühne. Wie könnte die Figur merken, dass sie gelandet ist?</translation>
    </message>
    <message>
        <source>%1 keeps moving towards the middle of %2, and ends up inside it. When should it stop falling?</source>
        <translation>%1 bewegt sich immer weiter zur Mitte von %2 und steckt am Ende darin. Wann sollte der Fall aufhören?</translation>
    </message>
    <message>
        <source>%1 goes back up by %3 here, and is left hanging in the air above %2. How far does it need to go back?</source>
        <translation>%1 geht hier um %3 zurück nach oben und hängt dann über %2 in der Luft. Wie weit muss die Figur wirklich zurück?</translation>
    </message>
    <message>
        <source>%1 falls only until it first touches %2. After that it can walk off into the air, and nothing pulls it back. Does gravity ever stop?</source>
        <translation>%1 fällt nur bis zur ersten Berührung mit %2. Danach kann die Figur in die Luft laufen, und nichts zieht sie zurück. Hört die Schwerkraft jemals auf?</translation>
    </message>
    <message>
        <source>%1 works out the pull, then moves, and only then changes &quot;%2&quot;. So every step uses an old velocity, and lands a little too far out. Which order would be better?</source>
        <translation>%1 berechnet die Anziehung, bewegt sich und ändert erst dann „%2“. So nutzt jeder Schritt eine alte Geschwindigkeit und endet etwas zu weit außen. Welche Reihenfolge wäre besser?</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; is typed as a word, so it is only letters and not the variable&apos;s number. Where is the round block called &quot;%2&quot;?</source>
        <translation>In %1 ist „%2“ als Wort getippt. Das sind nur Buchstaben und nicht die Zahl in der Variable. Wo ist der runde Block namens „%2“?</translation>
    </message>
    <message>
        <source>This run begins with &quot;%2&quot; at %3 and ends with it at %4, and the next green flag will begin there. What should %1 do with it at the start?</source>
        <translation>Dieser Lauf beginnt mit „%2“ bei %3 und endet bei %4. Mit der nächsten grünen Flagge geht es dort weiter. Was sollte %1 am Anfang damit tun?</translation>
    </message>
    <message>
        <source>There are no scripts yet, so nothing happens. Which block could start one?</source>
        <translation>Es gibt noch keine Skripte, darum passiert nichts. Mit welchem Block könnte eins anfangen?</translation>
    </message>
    <message>
        <source>%1 has a block of its own called &quot;%2&quot;, but no script uses it. Where should it run?</source>
        <translation>%1 hat einen eigenen Block namens „%2“, aber kein Skript benutzt ihn. Wo sollte er laufen?</translation>
    </message>
    <message>
        <source>These blocks of %1 never run, because there is no hat block on top of them. What should start them?</source>
        <translation>Diese Blöcke von %1 laufen nie, weil oben kein Startblock sitzt. Was soll sie starten?</translation>
    </message>
    <message>
        <source>%1 moves by &quot;%2&quot; only once, in the first frame. What would make it go on moving?</source>
        <translation>%1 bewegt sich nur einmal um „%2“, im ersten Frame. Wie könnte die Bewegung weitergehen?</translation>
    </message>
    <message>
        <source>All the blocks of %1 are done in the first frame, so nobody sees it move. What would make it take step after step?</source>
        <translation>Alle Blöcke von %1 sind schon im ersten Frame fertig, darum sieht niemand die Bewegung. Wie könnte die Figur Schritt für Schritt gehen?</translation>
    </message>
    <message>
        <source>In frame %2, &quot;%3&quot; of %1 has grown so large that it becomes %4. What keeps making it bigger?</source>
        <translation>In Frame %2 ist „%3“ von %1 so groß geworden, dass daraus %4 wird. Was macht den Wert immer größer?</translation>
    </message>
    <message>
        <source>In frame %2, this block of %1 gives %3, which is no number that can be used. What number goes into it there?</source>
        <translation>In Frame %2 liefert dieser Block von %1 das Ergebnis %3, und das ist keine brauchbare Zahl. Welche Zahl bekommt er dort?</translation>
    </message>
    <message>
        <source>In frame %2, this block of %1 divides by 0 and gives %3. Why is its second number 0 there?</source>
        <translation>In Frame %2 teilt dieser Block von %1 durch 0 und ergibt %3. Warum ist seine zweite Zahl dort 0?</translation>
    </message>
    <message>
        <source>In frame %4, %1 goes %3 steps at once and jumps right over %2, so it is never seen touching it. How could it look more often on the way?</source>
        <translation>In Frame %4 geht %1 gleich %3 Schritte auf einmal und überspringt %2. Darum wird nie eine Berührung bemerkt. Wie könnte die Figur unterwegs öfter nachschauen?</translation>
    </message>
    <message>
        <source>%1 goes %3 steps at once, so it touches %2 only by luck: from a slightly different height it would jump right over it. How could it look more often on the way?</source>
        <translation>%1 geht %3 Schritte auf einmal und berührt %2 nur mit Glück: Aus einer etwas anderen Höhe spränge die Figur darüber hinweg. Wie könnte sie unterwegs öfter nachschauen?</translation>
    </message>
    <message>
        <source>All the clones of %1 change the same &quot;%2&quot;, because it is a variable for all sprites. How could each clone have one of its own?</source>
        <translation>Alle Klone von %1 ändern dieselbe Variable „%2“, weil sie für alle Figuren gilt. Wie könnte jeder Klon eine eigene haben?</translation>
    </message>
    <message>
        <source>%2 stands still, but &quot;%3&quot; keeps growing, from %4 to %5 in less than a second. What should a velocity be while something stands?</source>
        <translation>%2 steht still, aber „%3“ wächst weiter, von %4 auf %5 in weniger als einer Sekunde. Wie groß sollte die Geschwindigkeit sein, wenn etwas steht?</translation>
    </message>
    <message>
        <source>%1 is still inside %2 in the frame after its bounce, so &quot;%3&quot; is turned round again and again. How could it get out first?</source>
        <translation>%1 steckt im Frame nach dem Abprall noch in %2, darum wird „%3“ immer wieder umgekehrt. Wie käme die Figur zuerst heraus?</translation>
    </message>
    <message>
        <source>%1 sinks slowly into %2. This block stops it, but in every frame gravity moves it down a little again. What could push it back out?</source>
        <translation>%1 sinkt langsam in %2 ein. Dieser Block hält die Figur an, aber in jedem Frame zieht die Schwerkraft sie wieder etwas nach unten. Was könnte sie herausschieben?</translation>
    </message>
    <message>
        <source>%1 should climb out here, but it repeats until it touches %2, and it is touching already. When should the climbing stop?</source>
        <translation>%1 soll hier herausklettern, wiederholt aber, bis %2 berührt wird, und das ist schon so. Wann sollte das Klettern aufhören?</translation>
    </message>
    <message>
        <source>%1 glides down to a fixed height at one speed, whether %2 is there or not. What does a real fall do, and what ends it?</source>
        <translation>%1 gleitet mit immer gleichem Tempo auf eine feste Höhe, egal ob %2 da ist. Wie läuft ein echter Fall ab, und was beendet ihn?</translation>
    </message>
    <message>
        <source>%1 falls at %2 steps a frame, and then all at once at %3. Does a real fall have two speeds?</source>
        <translation>%1 fällt mit %2 Schritten pro Frame und dann plötzlich mit %3. Hat ein echter Fall nur zwei Tempostufen?</translation>
    </message>
    <message>
        <source>The whole fall of %1 happens in one frame, so nobody sees it. Which part should run without screen refresh, and which should not?</source>
        <translation>Der ganze Fall von %1 passiert in einem Frame, darum sieht ihn niemand. Welcher Teil sollte ohne Bildschirmaktualisierung laufen und welcher nicht?</translation>
    </message>
    <message>
        <source>The jump of %1 ends with a snap of %2 steps, where no other step is longer than %3. Do its steps up and its steps down add up to the same?</source>
        <translation>Der Sprung von %1 endet mit einem Ruck von %2 Schritten. Sonst ist kein Schritt länger als %3. Geht es insgesamt genauso weit hinunter wie hinauf?</translation>
    </message>
    <message>
        <source>%1 asks whether it is touching the mouse-pointer, and nothing else can stop its fall. What should it land on? Look at the little menu in this block.</source>
        <translation>%1 fragt, ob der Mauszeiger berührt wird, und sonst kann nichts den Fall stoppen. Worauf soll die Figur landen? Schau dir das kleine Menü in diesem Block an.</translation>
    </message>
    <message>
        <source>%1 sets &quot;%2&quot; back to %3 in every round of the loop, so it can never build up. When should that happen?</source>
        <translation>%1 setzt „%2“ in jeder Runde der Schleife auf %3 zurück. So kann der Wert nie wachsen. Wann sollte das passieren?</translation>
    </message>
    <message>
        <source>%1 keeps changing &quot;%2&quot;, but no block moves by it. Which block should use it?</source>
        <translation>%1 ändert „%2“ immer wieder, aber kein Block bewegt die Figur damit. Welcher Block sollte den Wert nutzen?</translation>
    </message>
    <message>
        <source>%1 uses &quot;%2&quot; as a place to be. Is a velocity a place, or how far to move in each frame?</source>
        <translation>%1 benutzt „%2“ als Position. Ist eine Geschwindigkeit ein Ort, oder sagt sie, wie weit es in jedem Frame geht?</translation>
    </message>
    <message>
        <source>%1 goes up and sticks at the top of the stage. In Scratch a bigger y is higher, so which sign makes things fall?</source>
        <translation>%1 steigt auf und bleibt oben an der Bühne hängen. In Scratch ist ein größeres y weiter oben. Welches Vorzeichen lässt Dinge also fallen?</translation>
    </message>
    <message>
        <source>This block of %1 makes &quot;%2&quot; bigger, not smaller: it goes from %3 to %4. Should it change the variable, or set it?</source>
        <translation>Dieser Block von %1 macht „%2“ größer statt kleiner: Der Wert geht von %3 auf %4. Sollte er die Variable ändern oder setzen?</translation>
    </message>
    <message>
        <source>A velocity that is added to itself</source>
        <translation>Eine Geschwindigkeit, die zu sich selbst addiert wird</translation>
    </message>
    <message>
        <source>A sprite or picture that is not there</source>
        <translation>Eine Figur oder ein Bild, das es nicht gibt</translation>
    </message>
    <message>
        <source>%1 looks for the sprite &quot;%2&quot;, but this project has none of that name. Which sprite should it be?</source>
        <translation>%1 sucht die Figur „%2“, aber in diesem Projekt heißt keine so. Welche Figur soll es sein?</translation>
    </message>
    <message>
        <source>%1 asks for the picture &quot;%2&quot;, but there is none of that name. Which one should it be?</source>
        <translation>%1 verlangt das Bild „%2“, aber keines heißt so. Welches soll es sein?</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>[OPTIONS]</source>
        <translation>[OPTIONEN]</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>Öffnet den Editor.</translation>
    </message>
    <message>
        <source>Explains one command.</source>
        <translation>Erklärt einen Befehl.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Gibt die Version aus.</translation>
    </message>
    <message>
        <source>Windfall: snap Scratch blocks together and study gravity.</source>
        <translation>Windfall: Scratch-Blöcke zusammenstecken und die Schwerkraft erforschen.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>--%1 is given twice.</source>
        <translation>--%1 ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>--%1 needs a value after it.</source>
        <translation>Nach --%1 muss ein Wert stehen.</translation>
    </message>
    <message>
        <source>Something is missing. Usage: %1.</source>
        <translation>Etwas fehlt. Aufruf: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one word too many.</source>
        <translation>„%1“ ist ein Wort zu viel.</translation>
    </message>
    <message>
        <source>%1 See &quot;windfall %2 --help&quot;.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1 Siehe „windfall %2 --help“.</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;. See &quot;windfall --help&quot;.</source>
        <translation>Die Option „%1“ gibt es nicht. Siehe „windfall --help“.</translation>
    </message>
    <message>
        <source>The editor opens one project and takes no options. See &quot;windfall --help&quot;.</source>
        <translation>Der Editor öffnet ein Projekt und hat keine Optionen. Siehe „windfall --help“.</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>Es gibt keine Datei namens „%1“.</translation>
    </message>
    <message>
        <source>There is no command, file or example called &quot;%1&quot;. See &quot;windfall --help&quot;.</source>
        <translation>Es gibt keinen Befehl, keine Datei und kein Beispiel namens „%1“. Siehe „windfall --help“.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; must end in .sb3 or .txt.</source>
        <translation>Der Name „%1“ muss auf .sb3 oder .txt enden.</translation>
    </message>
    <message>
        <source>Saves a project as .sb3 or as script text.</source>
        <translation>Speichert ein Projekt als .sb3 oder als Skripttext.</translation>
    </message>
    <message>
        <source>Lists the bundled examples.</source>
        <translation>Listet die mitgelieferten Beispiele auf.</translation>
    </message>
    <message>
        <source>The name at the start of each line can stand for a project file.</source>
        <translation>Der Name am Anfang jeder Zeile kann für eine Projektdatei stehen.</translation>
    </message>
    <message>
        <source>After the exercise, name a file that ends in .exercise.</source>
        <translation>Nenne nach der Übung eine Datei, die auf .exercise endet.</translation>
    </message>
    <message>
        <source>Lists the bundled exercises.</source>
        <translation>Listet die mitgelieferten Übungen auf.</translation>
    </message>
    <message>
        <source>With NAME and FILE, saves the teacher&apos;s copy of one, to change in the editor.</source>
        <translation>Mit NAME und FILE wird die Lehrkraft-Kopie einer Übung gespeichert, zum Ändern im Editor.</translation>
    </message>
    <message>
        <source>Only one report can go to standard output.</source>
        <translation>Nur ein Bericht kann in die Standardausgabe gehen.</translation>
    </message>
    <message>
        <source>The exercise &quot;%1&quot; has no checks.</source>
        <translation>Die Übung „%1“ hat keine Tests.</translation>
    </message>
    <message>
        <source>There is nothing to mark in &quot;%1&quot;.</source>
        <translation>In „%1“ gibt es nichts zu bewerten.</translation>
    </message>
    <message>
        <source>Marks submissions.</source>
        <translation>Bewertet Abgaben.</translation>
    </message>
    <message>
        <source>EXERCISE is an .exercise file or the name of a bundled one.
A zip of submissions counts as a folder.</source>
        <translation>EXERCISE ist eine .exercise-Datei oder der Name einer mitgelieferten Übung.
Eine Zip-Datei mit Abgaben zählt als Ordner.</translation>
    </message>
    <message>
        <source>Writes a report with a picture of each stage.</source>
        <translation>Schreibt einen Bericht mit einem Bild jeder Bühne.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is named twice and would be overwritten. Pick another name.</source>
        <translation>„%1“ ist zweimal genannt und würde überschrieben. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 braucht eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--csv and --watch need each other, as in --csv fall.csv --watch Player.y.</source>
        <translation>--csv und --watch gehen nur zusammen, wie in --csv fall.csv --watch Player.y.</translation>
    </message>
    <message>
        <source>--scale needs --csv and --watch.</source>
        <translation>--scale braucht --csv und --watch.</translation>
    </message>
    <message>
        <source>--scale needs the pixels in a metre, from %1 to %2, not &quot;%3&quot;.</source>
        <translation>--scale braucht die Pixel pro Meter, von %1 bis %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Runs a project without a window.</source>
        <translation>Führt ein Projekt ohne Fenster aus.</translation>
    </message>
    <message>
        <source>The same project, seed and input always give the same result.
&quot;-&quot; as an output file is standard output.</source>
        <translation>Gleiches Projekt, gleicher Startwert und gleiche Eingabe ergeben immer dasselbe.
„-“ als Ausgabedatei ist die Standardausgabe.</translation>
    </message>
    <message>
        <source>Seed of the random numbers. Default: 1.</source>
        <translation>Startwert der Zufallszahlen. Standard: 1.</translation>
    </message>
    <message>
        <source>Keys, mouse and answers, as JSON.</source>
        <translation>Tasten, Maus und Antworten, als JSON.</translation>
    </message>
    <message>
        <source>Write the state after every frame, as JSON Lines.</source>
        <translation>Schreibt den Zustand nach jedem Frame, als JSON Lines.</translation>
    </message>
    <message>
        <source>Write the state after the last frame.</source>
        <translation>Schreibt den Zustand nach dem letzten Frame.</translation>
    </message>
    <message>
        <source>Write the stage after the last frame, as a PNG.</source>
        <translation>Schreibt die Bühne nach dem letzten Frame, als PNG.</translation>
    </message>
    <message>
        <source>Write what is watched after every frame, for a spreadsheet.</source>
        <translation>Schreibt die beobachteten Werte nach jedem Frame, für ein Tabellenprogramm.</translation>
    </message>
    <message>
        <source>A variable, or x, y, &quot;y velocity&quot;, speed, ... May be repeated.</source>
        <translation>Eine Variable oder x, y, &quot;y velocity&quot;, speed, ... Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Measure in metres and seconds, with this many pixels in a metre.</source>
        <translation>Misst in Metern und Sekunden, mit so vielen Pixeln pro Meter.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not read whole, so it is not replaced. Pick another name for the new file.</source>
        <translation>„%1“ wurde nicht ganz gelesen und wird darum nicht ersetzt. Wähle für die neue Datei einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds work that would be lost. Pick another name, or delete it first.</source>
        <translation>„%1“ enthält Arbeit, die verloren ginge. Wähle einen anderen Namen oder lösche die Datei zuerst.</translation>
    </message>
    <message>
        <source>Standard output did not take the result. Is the disk full?</source>
        <translation>Die Standardausgabe hat das Ergebnis nicht angenommen. Ist das Laufwerk voll?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds other work and would be overwritten. Is the name of the file to write missing?</source>
        <translation>„%1“ enthält andere Arbeit und würde überschrieben. Fehlt der Name der Ausgabedatei?</translation>
    </message>
    <message>
        <source>The run was cut off after %1 frames. Give --frames for another length.</source>
        <translation>Der Lauf wurde nach %1 Frames abgebrochen. Gib mit --frames eine andere Länge an.</translation>
    </message>
    <message>
        <source>Run exactly N frames. Default: until scripts and input end, at most 9000.</source>
        <translation>Läuft genau N Frames. Standard: bis Skripte und Eingabe enden, höchstens 9000.</translation>
    </message>
    <message>
        <source>For spreadsheets that write 9,81: semicolons between the cells.</source>
        <translation>Für Tabellenprogramme, die 9,81 schreiben: Semikolons zwischen den Zellen.</translation>
    </message>
    <message>
        <source>--decimal-comma needs --csv.</source>
        <translation>--decimal-comma braucht --csv.</translation>
    </message>
    <message>
        <source>--roster needs --gradebook.</source>
        <translation>--roster braucht --gradebook.</translation>
    </message>
    <message>
        <source>Some names are not UTF-8, so their letters may be wrong. Give their encoding with --names-in, such as Big5, GBK or windows-1252.</source>
        <translation>Einige Namen sind nicht in UTF-8, ihre Buchstaben können also falsch sein. Gib ihre Kodierung mit --names-in an, etwa Big5, GBK oder windows-1252.</translation>
    </message>
    <message>
        <source>Writes a row for each learner, for a spreadsheet.</source>
        <translation>Schreibt eine Zeile pro Person, für ein Tabellenprogramm.</translation>
    </message>
    <message>
        <source>The class&apos;s names, as CSV. It shows who is missing.</source>
        <translation>Die Namen der Klasse, als CSV. Zeigt, wer fehlt.</translation>
    </message>
    <message>
        <source>The encoding of names that are not UTF-8, such as Big5.</source>
        <translation>Die Kodierung von Namen, die nicht in UTF-8 sind, etwa Big5.</translation>
    </message>
    <message>
        <source>Writes a row for each file, for a spreadsheet.</source>
        <translation>Schreibt eine Zeile pro Datei, für ein Tabellenprogramm.</translation>
    </message>
    <message>
        <source>Say which column to fit, as in --of y.</source>
        <translation>Gib die Spalte für die Anpassung an, wie in --of y.</translation>
    </message>
    <message>
        <source>Say what to fit: --model line or --model parabola.</source>
        <translation>Gib an, was angepasst wird: --model line oder --model parabola.</translation>
    </message>
    <message>
        <source>--%1 needs a number, not &quot;%2&quot;.</source>
        <translation>--%1 braucht eine Zahl, nicht „%2“.</translation>
    </message>
    <message>
        <source>--from must not be larger than --to.</source>
        <translation>--from darf nicht größer sein als --to.</translation>
    </message>
    <message>
        <source>%1 Choose one with --against.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1 Wähle eine mit --against.</translation>
    </message>
    <message>
        <source>The model needs %1 rows with different numbers under &quot;%2&quot;, none of them huge. Rows in range: %3.</source>
        <translation>Das Modell braucht %1 Zeilen mit verschiedenen, nicht riesigen Zahlen unter „%2“. Zeilen im Bereich: %3.</translation>
    </message>
    <message>
        <source>Nothing can be fitted to &quot;%1&quot;. %2</source>
        <extracomment>%2 is a whole sentence that calls the file &quot;it&quot;.</extracomment>
        <translation>An „%1“ lässt sich nichts anpassen. %2</translation>
    </message>
    <message>
        <source>Fits a line or a parabola to measurements.</source>
        <translation>Passt eine Gerade oder Parabel an Messwerte an.</translation>
    </message>
    <message>
        <source>FILE is a table from Tracker, phyphox, Vernier, PASCO, a spreadsheet or &quot;windfall run&quot;.
It prints JSON with the points used and the coefficients, lowest power first.</source>
        <translation>FILE ist eine Tabelle aus Tracker, phyphox, Vernier, PASCO, einem Tabellenprogramm oder „windfall run“.
Ausgegeben wird JSON mit den genutzten Punkten und den Koeffizienten, kleinste Potenz zuerst.</translation>
    </message>
    <message>
        <source>The column to fit. Its unit may be left out.</source>
        <translation>Die Spalte für die Anpassung. Ihre Einheit darf fehlen.</translation>
    </message>
    <message>
        <source>The column for x. Default: the time.</source>
        <translation>Die Spalte für x. Standard: die Zeit.</translation>
    </message>
    <message>
        <source>Either &quot;line&quot; or &quot;parabola&quot;.</source>
        <translation>Entweder „line“ oder „parabola“.</translation>
    </message>
    <message>
        <source>Leave out rows whose x is smaller.</source>
        <translation>Lässt Zeilen mit kleinerem x weg.</translation>
    </message>
    <message>
        <source>Leave out rows whose x is larger.</source>
        <translation>Lässt Zeilen mit größerem x weg.</translation>
    </message>
    <message>
        <source>The encoding of a text file that is not UTF-8, such as Big5.</source>
        <translation>Die Kodierung einer Textdatei, die nicht in UTF-8 ist, etwa Big5.</translation>
    </message>
    <message>
        <source>Says what is likely to be wrong with a project&apos;s scripts.</source>
        <translation>Sagt, was an den Skripten eines Projekts wohl falsch ist.</translation>
    </message>
    <message>
        <source>It prints a line for each cause, the likeliest first, and nothing for a sound project.</source>
        <translation>Gibt pro Ursache eine Zeile aus, die wahrscheinlichste zuerst, und nichts bei einem fehlerfreien Projekt.</translation>
    </message>
    <message>
        <source>Watch N frames from the green flag. Default: 300.</source>
        <translation>Beobachtet N Frames ab der grünen Flagge. Standard: 300.</translation>
    </message>
    <message>
        <source>Print each line as a JSON object.</source>
        <translation>Gibt jede Zeile als JSON-Objekt aus.</translation>
    </message>
    <message>
        <source>Write the stage in every frame, as a GIF that loops.</source>
        <translation>Schreibt die Bühne in jedem Frame, als GIF in Dauerschleife.</translation>
    </message>
    <message>
        <source>PROJECT is an .sb3, .sb2, .sb or .txt file, or the name of an example.
Exit status: 0 done, 1 the input is at fault, 2 the command is.
</source>
        <translation>PROJECT ist eine .sb3-, .sb2-, .sb- oder .txt-Datei oder der Name eines Beispiels.
Exit-Status: 0 fertig, 1 Fehler in der Eingabe, 2 Fehler im Befehl.
</translation>
    </message>
    <message>
        <source>IN is an .sb3, .sb2, .sb or .txt file, or the name of an example.
OUT ends in .sb3 or .txt. &quot;-&quot; prints the text.</source>
        <translation>IN ist eine .sb3-, .sb2-, .sb- oder .txt-Datei oder der Name eines Beispiels.
OUT endet auf .sb3 oder .txt. „-“ gibt den Text aus.</translation>
    </message>
</context>
<context>
    <name>DataDialog</name>
    <message>
        <source>Real Data</source>
        <translation>Messdaten</translation>
    </message>
    <message>
        <source>Choose the columns, and click the row where the motion begins.</source>
        <translation>Wähle die Spalten und klicke auf die Zeile, in der die Bewegung beginnt.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Seitwärts</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>Längeneinheit</translation>
    </message>
    <message>
        <source>It counts downwards</source>
        <translation>Zählt nach unten</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Start where the sprite starts</source>
        <translation>Dort beginnen, wo die Figur startet</translation>
    </message>
    <message>
        <source>Shift the time by</source>
        <translation>Zeit verschieben um</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>and the zero by</source>
        <translation>und Nullpunkt um</translation>
    </message>
    <message>
        <source>Show on the Plot</source>
        <translation>Im Diagramm zeigen</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Keine Spalte</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>Mikrosekunden</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Choose two different columns that have numbers in the same rows.</source>
        <translation>Wähle zwei verschiedene Spalten, die in denselben Zeilen Zahlen haben.</translation>
    </message>
</context>
<context>
    <name>DataImport</name>
    <message>
        <source>&quot;%1&quot; cannot be used as real data</source>
        <translation>„%1“ eignet sich nicht als Messdaten</translation>
    </message>
    <message>
        <source>There is no sprite to compare it with</source>
        <translation>Es gibt keine Figur zum Vergleichen</translation>
    </message>
    <message>
        <source>Add a sprite, and open the data again.</source>
        <translation>Füge eine Figur hinzu und öffne die Daten noch einmal.</translation>
    </message>
    <message>
        <source>Open Real Data</source>
        <translation>Messdaten öffnen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>There is no table to paste</source>
        <translation>Es gibt keine Tabelle zum Einfügen</translation>
    </message>
    <message>
        <source>First select the columns in your spreadsheet or in Tracker, and copy them.</source>
        <translation>Markiere zuerst die Spalten im Tabellenprogramm oder in Tracker und kopiere sie.</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>Eingefügte Daten</translation>
    </message>
</context>
<context>
    <name>DataTable</name>
    <message>
        <source>%1 The columns are %2.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1 Die Spalten heißen %2.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>More than one column is called &quot;%1&quot;.</source>
        <translation>Mehr als eine Spalte heißt „%1“.</translation>
    </message>
    <message>
        <source>No column is called &quot;%1&quot;.</source>
        <translation>Keine Spalte heißt „%1“.</translation>
    </message>
    <message>
        <source>No column is called &quot;time&quot; or &quot;t&quot;.</source>
        <translation>Keine Spalte heißt „Zeit“, „time“ oder „t“.</translation>
    </message>
    <message>
        <source>More than one column could be the time.</source>
        <translation>Mehr als eine Spalte könnte die Zeit sein.</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. That comma could mark thousands or a fraction. Save the numbers without thousands marks, and with decimal points.</source>
        <translation>In Zeile %1 steht „%2“ unter „%3“. Das Komma könnte Tausender oder Nachkommastellen abtrennen. Speichere die Zahlen ohne Tausenderzeichen und mit Dezimalpunkt.</translation>
    </message>
    <message>
        <source>There are no numbers under &quot;%1&quot;.</source>
        <translation>Unter „%1“ stehen keine Zahlen.</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. Write plain numbers there, like -1.5, all in one unit.</source>
        <translation>In Zeile %1 steht „%2“ unter „%3“. Schreibe dort einfache Zahlen wie -1.5, alle in derselben Einheit.</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. Rows without a number there are left out.</source>
        <translation>In Zeile %1 steht „%2“ unter „%3“. Zeilen ohne Zahl an dieser Stelle werden weggelassen.</translation>
    </message>
    <message>
        <source>It has more than %1 columns. Save only those that you need.</source>
        <translation>Die Tabelle hat mehr als %1 Spalten. Speichere nur die, die du brauchst.</translation>
    </message>
    <message>
        <source>It has more than %1 cells. Save only the columns that you need.</source>
        <translation>Die Tabelle hat mehr als %1 Zellen. Speichere nur die Spalten, die du brauchst.</translation>
    </message>
    <message>
        <source>Its rows have more cells than it has headings. If its numbers have decimal commas, save it with semicolons or tabs between the cells.</source>
        <translation>Die Zeilen haben mehr Zellen, als es Überschriften gibt. Wenn die Zahlen Dezimalkommas haben, speichere die Tabelle mit Semikolons oder Tabulatoren zwischen den Zellen.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>It has only one column. Between the cells there must be commas, semicolons or tabs.</source>
        <translation>Die Tabelle hat nur eine Spalte. Zwischen den Zellen müssen Kommas, Semikolons oder Tabulatoren stehen.</translation>
    </message>
    <message>
        <source>It has no rows of numbers.</source>
        <translation>Die Tabelle hat keine Zeilen mit Zahlen.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>Throw this away?</source>
        <translation>Wegwerfen?</translation>
    </message>
    <message>
        <source>What you have made here is not kept yet.</source>
        <translation>Was du hier gemacht hast, ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>Wegwerfen</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>„%1“ ist zu groß zum Öffnen. Es gehen höchstens %2 MB.</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>Es gibt keine Datei namens „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a file.</source>
        <translation>„%1“ ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>You are not allowed to read &quot;%1&quot;.</source>
        <translation>Du darfst „%1“ nicht lesen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read. Check that its disk is plugged in.</source>
        <translation>„%1“ war nicht lesbar. Prüfe, ob das Laufwerk angeschlossen ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked. If another program has it open, close it there. If not, you may not be allowed to read it.</source>
        <translation>„%1“ ist gesperrt. Wenn die Datei in einem anderen Programm offen ist, schließe sie dort. Sonst darfst du sie vielleicht nicht lesen.</translation>
    </message>
</context>
<context>
    <name>EnergyDialog</name>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Kinetic energy comes from mass and speed. Potential energy comes from mass, gravity and height.</source>
        <translation>Bewegungsenergie hängt von Masse und Tempo ab. Lageenergie hängt von Masse, Schwerkraft und Höhe ab.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Measure it from the motion</source>
        <translation>Aus der Bewegung messen</translation>
    </message>
    <message>
        <source>The ground is at y</source>
        <translation>Der Boden ist bei y</translation>
    </message>
    <message>
        <source>Use These</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>There is no example called &quot;%1&quot;.</source>
        <translation>Es gibt kein Beispiel namens „%1“.</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Checks</source>
        <translation>Tests</translation>
    </message>
</context>
<context>
    <name>ExerciseFile</name>
    <message>
        <source>&quot;%1&quot; is not a Windfall exercise, or it is damaged. Ask for a new copy.</source>
        <translation>„%1“ ist keine Windfall-Übung oder ist beschädigt. Bitte um eine neue Kopie.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was made by a newer Windfall. Update Windfall to open it.</source>
        <translation>„%1“ stammt aus einem neueren Windfall. Aktualisiere Windfall, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has lost its part &quot;%2&quot;. Ask for a new copy.</source>
        <translation>In „%1“ fehlt der Teil „%2“. Bitte um eine neue Kopie.</translation>
    </message>
    <message>
        <source>There is no exercise called &quot;%1&quot;. &quot;windfall exercises&quot; lists the bundled ones.</source>
        <translation>Es gibt keine Übung namens „%1“. „windfall exercises“ listet die mitgelieferten auf.</translation>
    </message>
</context>
<context>
    <name>ExerciseStep</name>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probieren</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vermuten</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>%1 at the end</source>
        <extracomment>%1 is something like &quot;Ball: y&quot;.</extracomment>
        <translation>%1 am Ende</translation>
    </message>
    <message>
        <source>%1 at its highest</source>
        <translation>Größter Wert von %1</translation>
    </message>
    <message>
        <source>%1 at its lowest</source>
        <translation>Kleinster Wert von %1</translation>
    </message>
    <message>
        <source>time until %1 stops or bounces</source>
        <translation>Zeit, bis %1 anhält oder abprallt</translation>
    </message>
</context>
<context>
    <name>ExperimentDialog</name>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Copies of your project run from the green flag, each with another value of one variable. No keys are pressed.</source>
        <translation>Kopien deines Projekts laufen ab der grünen Flagge, jede mit einem anderen Wert für eine Variable. Es werden keine Tasten gedrückt.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation>in Schritten von</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>When to measure</source>
        <translation>Wann messen</translation>
    </message>
    <message>
        <source>Each run lasts</source>
        <translation>Jeder Lauf dauert</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>am Ende</translation>
    </message>
    <message>
        <source>at its highest</source>
        <translation>beim größten Wert</translation>
    </message>
    <message>
        <source>at its lowest</source>
        <translation>beim kleinsten Wert</translation>
    </message>
    <message>
        <source>time until it stops or bounces</source>
        <translation>Zeit bis zum Anhalten oder Abprall</translation>
    </message>
    <message>
        <source>Sketch First</source>
        <translation>Erst skizzieren</translation>
    </message>
    <message>
        <source>Draw the result that you expect, and run it afterwards</source>
        <translation>Zeichne das Ergebnis, das du erwartest, und starte danach</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>That would take more than %1 runs. Make the steps larger.</source>
        <translation>Das wären mehr als %1 Läufe. Mach die Schritte größer.</translation>
    </message>
    <message>
        <source>There is nothing to change</source>
        <translation>Es gibt nichts zu ändern</translation>
    </message>
    <message>
        <source>An experiment tries many values of a variable. Make one, such as &quot;height&quot;, and use it in a script.</source>
        <translation>Ein Experiment probiert viele Werte einer Variable aus. Erstelle eine, etwa „Höhe“, und benutze sie in einem Skript.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>The file could not be opened</source>
        <translation>Die Datei ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>There is already a file called &quot;%1&quot;.</source>
        <translation>Es gibt schon eine Datei namens „%1“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The file is not saved</source>
        <translation>Die Datei ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Your work is still open here.</source>
        <translation>Deine Arbeit ist hier noch offen.</translation>
    </message>
    <message>
        <source>Save Somewhere Else…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>What shall the file be called?</source>
        <translation>Wie soll die Datei heißen?</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>It goes to your browser&apos;s downloads.</source>
        <translation>Sie landet in den Downloads deines Browsers.</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>These files are more than %1 MB together. Choose fewer at a time.</source>
        <translation>Diese Dateien haben zusammen mehr als %1 MB. Wähle weniger auf einmal.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>„%1“ ist zu groß zum Öffnen. Es gehen höchstens %2 MB.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read. If it is a folder, choose the files in it.</source>
        <translation>„%1“ war nicht lesbar. Wenn es ein Ordner ist, wähle die Dateien darin.</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>Es gibt keine Datei namens „%1“.</translation>
    </message>
</context>
<context>
    <name>FitReading</name>
    <message>
        <source>slope %1</source>
        <translation>Steigung %1</translation>
    </message>
    <message>
        <source>acceleration %1</source>
        <translation>Beschleunigung %1</translation>
    </message>
    <message>
        <source>slope changes by %1</source>
        <translation>Steigung ändert sich um %1</translation>
    </message>
    <message>
        <source>%1 is not straight here, so it has no one slope. On average it is %2.</source>
        <translation>%1 ist hier keine Gerade und hat darum keine feste Steigung. Im Durchschnitt ist sie %2.</translation>
    </message>
    <message>
        <source>%1 stays level.</source>
        <translation>%1 bleibt gleich.</translation>
    </message>
    <message>
        <source>%1 goes up by %2 %3.</source>
        <translation>%1 steigt um %2 %3.</translation>
    </message>
    <message>
        <source>%1 goes down by %2 %3.</source>
        <translation>%1 sinkt um %2 %3.</translation>
    </message>
    <message>
        <source>%1 is not straight here, and not a parabola either. Try a shorter stretch.</source>
        <translation>%1 ist hier keine Gerade und auch keine Parabel. Probiere ein kürzeres Stück.</translation>
    </message>
    <message>
        <source>%1 follows a parabola, with an acceleration of %2.</source>
        <translation>%1 folgt einer Parabel, mit einer Beschleunigung von %2.</translation>
    </message>
    <message>
        <source>%1 is not straight here: its slope changes by %2 %3.</source>
        <translation>%1 ist hier keine Gerade: Die Steigung ändert sich um %2 %3.</translation>
    </message>
    <message>
        <source>%1 follows a parabola. If it is in metres, its acceleration is %2.</source>
        <translation>%1 folgt einer Parabel. Wenn das Meter sind, ist die Beschleunigung %2.</translation>
    </message>
    <message>
        <source>So few points always fit.</source>
        <translation>So wenige Punkte passen immer.</translation>
    </message>
    <message>
        <source>It fits exactly.</source>
        <translation>Das passt genau.</translation>
    </message>
    <message>
        <source>It fits only to about %1, so that is an average.</source>
        <translation>Das passt nur auf etwa %1 genau, ist also ein Durchschnitt.</translation>
    </message>
    <message>
        <source>It fits well, to about %1.</source>
        <translation>Das passt gut, auf etwa %1 genau.</translation>
    </message>
    <message>
        <source>The points scatter around it by about %1.</source>
        <translation>Die Punkte streuen um etwa %1.</translation>
    </message>
    <message>
        <source>The fit misses by about %1.</source>
        <translation>Die Anpassung liegt um etwa %1 daneben.</translation>
    </message>
    <message>
        <source>each second</source>
        <translation>pro Sekunde</translation>
    </message>
    <message>
        <source>each frame</source>
        <translation>pro Frame</translation>
    </message>
    <message>
        <source>each time %1 goes up by %2</source>
        <extracomment>As in &quot;goes up by 3 each time angle goes up by 1&quot;.</extracomment>
        <translation>bei jedem Anstieg von %1 um %2</translation>
    </message>
    <message>
        <source>That is a velocity of %1.</source>
        <translation>Das ist eine Geschwindigkeit von %1.</translation>
    </message>
    <message>
        <source>That is an acceleration of %1.</source>
        <translation>Das ist eine Beschleunigung von %1.</translation>
    </message>
    <message>
        <source>The slope is %1.</source>
        <translation>Die Steigung ist %1.</translation>
    </message>
    <message>
        <source>The parabola is highest at %1.</source>
        <translation>Die Parabel ist bei %1 am höchsten.</translation>
    </message>
    <message>
        <source>The parabola is lowest at %1.</source>
        <translation>Die Parabel ist bei %1 am tiefsten.</translation>
    </message>
    <message>
        <source>held by the edge</source>
        <translation>vom Rand gehalten</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>passt nicht</translation>
    </message>
    <message>
        <source>The stage&apos;s edge holds the sprite here, so this is not its real motion. Drag across another stretch.</source>
        <translation>Hier hält der Bühnenrand die Figur fest. Das ist also nicht ihre echte Bewegung. Ziehe über ein anderes Stück.</translation>
    </message>
    <message>
        <source>There is no smooth line here to measure. Drag across a longer stretch.</source>
        <translation>Hier gibt es keine glatte Linie zum Messen. Ziehe über ein längeres Stück.</translation>
    </message>
    <message>
        <source>The stage&apos;s edge holds the sprite for a while, so only %1 to %2 is used.</source>
        <translation>Der Bühnenrand hält die Figur eine Weile fest, darum zählt nur %1 bis %2.</translation>
    </message>
    <message>
        <source>There is a jump, a bounce or a rest, so only %1 to %2 is used.</source>
        <translation>Es gibt einen Sprung, einen Abprall oder eine Pause, darum zählt nur %1 bis %2.</translation>
    </message>
    <message>
        <source>%1 in &quot;%2&quot;</source>
        <translation>%1 in „%2“</translation>
    </message>
    <message>
        <source>slope %1 to %2</source>
        <translation>Steigung %1 bis %2</translation>
    </message>
    <message>
        <source>%1 is not straight here: its slope goes from %2 to %3.</source>
        <translation>%1 ist hier keine Gerade: Die Steigung geht von %2 bis %3.</translation>
    </message>
</context>
<context>
    <name>Gradebook</name>
    <message>
        <source>Nobody&apos;s name is on this file.</source>
        <translation>Auf dieser Datei steht kein Name.</translation>
    </message>
    <message>
        <source>Two learners have this name. Whose is it?</source>
        <translation>Zwei Lernende haben diesen Namen. Wem gehört die Datei?</translation>
    </message>
    <message>
        <source>Not on the roster. Is it %1?</source>
        <translation>Nicht auf der Klassenliste. Ist es %1?</translation>
    </message>
    <message>
        <source>Not on the roster.</source>
        <translation>Nicht auf der Klassenliste.</translation>
    </message>
    <message>
        <source>No file with this name was handed in.</source>
        <translation>Unter diesem Namen wurde keine Datei abgegeben.</translation>
    </message>
    <message>
        <source>The newest file, &quot;%1&quot;, is damaged. These marks are for an earlier one.</source>
        <translation>Die neueste Datei, „%1“, ist beschädigt. Diese Punkte gelten für eine frühere.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is just as new, and gets %2.</source>
        <translation>„%1“ ist genauso neu und bekommt %2.</translation>
    </message>
    <message>
        <source>No project was handed in.</source>
        <translation>Es wurde kein Projekt abgegeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a project.</source>
        <translation>„%1“ ist kein Projekt.</translation>
    </message>
    <message>
        <source>The letters of this name may be wrong.</source>
        <translation>Die Buchstaben in diesem Namen sind vielleicht falsch.</translation>
    </message>
    <message>
        <source>It was saved by someone called &quot;%1&quot;.</source>
        <translation>Gespeichert von jemandem namens „%1“.</translation>
    </message>
    <message>
        <source>This is a draft, which was not handed in. It would get %1.</source>
        <translation>Das ist ein Entwurf, der nicht abgegeben wurde. Er bekäme %1.</translation>
    </message>
    <message>
        <source>You gave %1 before this work came. Does that still hold?</source>
        <translation>Du hast %1 vergeben, bevor diese Arbeit kam. Gilt das noch?</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>This Windfall does not have the exercise &quot;%1&quot;.</source>
        <translation>Dieses Windfall hat die Übung „%1“ nicht.</translation>
    </message>
    <message>
        <source>This was handed in for another exercise: &quot;%1&quot;.</source>
        <translation>Das wurde für eine andere Übung abgegeben: „%1“.</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Noto and other fonts</source>
        <translation>Noto und andere Schriften</translation>
    </message>
    <message>
        <source>Built with, under these licences</source>
        <translation>Verwendete Software und ihre Lizenzen</translation>
    </message>
    <message>
        <source>Windfall is not made or supported by the Scratch Foundation.</source>
        <translation>Windfall stammt nicht von der Scratch Foundation und wird nicht von ihr unterstützt.</translation>
    </message>
    <message>
        <source>About Windfall</source>
        <translation>Über Windfall</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>A studio for snapping blocks together and studying gravity. It opens and saves Scratch 3 projects, and sends your work to nobody.</source>
        <translation>Ein Studio, in dem du Blöcke zusammensteckst und die Schwerkraft erforschst. Es öffnet und speichert Scratch-3-Projekte und schickt deine Arbeit an niemanden.</translation>
    </message>
    <message>
        <source>Read the Licences</source>
        <translation>Lizenzen lesen</translation>
    </message>
</context>
<context>
    <name>InputScript</name>
    <message>
        <source>There is no key &quot;%1&quot;. Use one letter or digit, or: space, enter, left arrow, right arrow, up arrow, down arrow.</source>
        <translation>Die Taste „%1“ gibt es nicht. Nimm einen Buchstaben, eine Ziffer oder: space, enter, left arrow, right arrow, up arrow, down arrow.</translation>
    </message>
    <message>
        <source>&quot;down&quot; must be true or false.</source>
        <translation>„down“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>&quot;mouse&quot; must be two numbers, such as [-120, 40].</source>
        <translation>„mouse“ muss aus zwei Zahlen bestehen, etwa [-120, 40].</translation>
    </message>
    <message>
        <source>It must have just one of &quot;key&quot;, &quot;mouse&quot; and &quot;answer&quot;.</source>
        <translation>Es muss genau eins von „key“, „mouse“ und „answer“ haben.</translation>
    </message>
    <message>
        <source>&quot;answer&quot; must be text.</source>
        <translation>„answer“ muss Text sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing here. Use: frame, key, mouse, down, answer, comment.</source>
        <translation>„%1“ bedeutet hier nichts. Nimm: frame, key, mouse, down, answer, comment.</translation>
    </message>
    <message>
        <source>It needs a &quot;frame&quot;, which is a whole number from 1 up.</source>
        <translation>Es braucht „frame“ mit einer ganzen Zahl ab 1.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it again as UTF-8.</source>
        <translation>Sie ist kein UTF-8-Text. Speichere sie neu als UTF-8.</translation>
    </message>
    <message>
        <source>It must be a list of events between [ and ].</source>
        <translation>Sie muss eine Liste von Ereignissen zwischen [ und ] sein.</translation>
    </message>
    <message>
        <source>The input file &quot;%1&quot; cannot be used. %2</source>
        <extracomment>%2 is a whole sentence that gives the cause.</extracomment>
        <translation>Die Eingabedatei „%1“ lässt sich nicht verwenden. %2</translation>
    </message>
    <message>
        <source>Event %2 of the input file &quot;%1&quot; cannot be used. %3</source>
        <extracomment>%3 is a whole sentence that gives the cause.</extracomment>
        <translation>Ereignis %2 der Eingabedatei „%1“ lässt sich nicht verwenden. %3</translation>
    </message>
</context>
<context>
    <name>JsonParser</name>
    <message>
        <source>Its blocks are nested more than %1 deep.</source>
        <translation>Die Blöcke sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>It holds more than %L1 values.</source>
        <translation>Die Datei enthält mehr als %L1 Werte.</translation>
    </message>
    <message>
        <source>One of its tables has more than %L1 entries.</source>
        <translation>Eine Tabelle darin hat mehr als %L1 Einträge.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>Its JSON text stops before the end.</source>
        <translation>Der JSON-Text bricht vor dem Ende ab.</translation>
    </message>
    <message>
        <source>Its JSON text has a mistake in line %1, column %2, where it says: %3</source>
        <translation>Der JSON-Text hat einen Fehler in Zeile %1, Spalte %2. Dort steht: %3</translation>
    </message>
    <message>
        <source>Its JSON text is longer than %1 MB.</source>
        <translation>Der JSON-Text ist länger als %1 MB.</translation>
    </message>
</context>
<context>
    <name>LabForm</name>
    <message>
        <source>Pixels in a metre</source>
        <translation>Pixel pro Meter</translation>
    </message>
    <message>
        <source>pixels = 1 m</source>
        <translation>Pixel = 1 m</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message>
        <source>My question</source>
        <translation>Meine Frage</translation>
    </message>
    <message>
        <source>What I expected</source>
        <translation>Was ich erwartet habe</translation>
    </message>
    <message>
        <source>What I measured</source>
        <translation>Was ich gemessen habe</translation>
    </message>
    <message>
        <source>What I found</source>
        <translation>Was ich herausgefunden habe</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>Die Bühne</translation>
    </message>
    <message>
        <source>The scripts</source>
        <translation>Die Skripte</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>On the stage, %1 pixels are one metre.</source>
        <translation>Auf der Bühne sind %1 Pixel ein Meter.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>LateFonts</name>
    <message>
        <source>Some letters cannot be shown. Open Windfall again when you are online.</source>
        <translation>Einige Buchstaben lassen sich nicht zeigen. Öffne Windfall noch einmal, wenn du online bist.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>The library has nothing called &quot;%1&quot;.</source>
        <translation>In der Bibliothek gibt es nichts namens „%1“.</translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>This link leads to another website, and Windfall opens files only from its own. Download the file, and then choose File &gt; Open.</source>
        <translation>Dieser Link führt zu einer anderen Website, und Windfall öffnet nur Dateien von der eigenen. Lade die Datei herunter und wähle dann Datei &gt; Öffnen.</translation>
    </message>
    <message>
        <source>This website has no file called &quot;%1&quot;. Check the link.</source>
        <translation>Diese Website hat keine Datei namens „%1“. Prüfe den Link.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be fetched. Check that you are online, and try again.</source>
        <translation>„%1“ ließ sich nicht laden. Prüfe, ob du online bist, und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>„%1“ ist zu groß zum Öffnen. Es gehen höchstens %2 MB.</translation>
    </message>
</context>
<context>
    <name>ListFileText</name>
    <message>
        <source>&quot;%1&quot; is too long for a list.</source>
        <translation>„%1“ ist zu lang für eine Liste.</translation>
    </message>
    <message>
        <source>Import List</source>
        <translation>Liste importieren</translation>
    </message>
    <message>
        <source>The list could not be imported</source>
        <translation>Die Liste ließ sich nicht importieren</translation>
    </message>
    <message>
        <source>Export List</source>
        <translation>Liste exportieren</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be opened. %2</source>
        <translation>„%1“ lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>Text and tables</source>
        <translation>Text und Tabellen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Its blocks are nested more than %1 deep.</source>
        <translation>Die Blöcke sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>One of its blocks has more than %L1 inputs.</source>
        <translation>Ein Block darin hat mehr als %L1 Eingaben.</translation>
    </message>
    <message>
        <source>More is damaged than can be listed here.</source>
        <translation>Es ist mehr beschädigt, als hier stehen kann.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MB.</source>
        <translation>Entpackt sind es mehr als %1 MB.</translation>
    </message>
    <message>
        <source>Its scripts take up more than %1 MB.</source>
        <translation>Die Skripte brauchen mehr als %1 MB.</translation>
    </message>
    <message>
        <source>It has more than %L1 sprites.</source>
        <translation>Es sind mehr als %L1 Figuren darin.</translation>
    </message>
    <message>
        <source>It has more than %L1 blocks.</source>
        <translation>Es sind mehr als %L1 Blöcke darin.</translation>
    </message>
    <message>
        <source>Its blocks have more than %L1 inputs.</source>
        <translation>Die Blöcke haben mehr als %L1 Eingaben.</translation>
    </message>
    <message>
        <source>Its lists have more than %L1 items.</source>
        <translation>Die Listen haben mehr als %L1 Elemente.</translation>
    </message>
    <message>
        <source>It has more than %L1 costumes, sounds, variables, lists, messages and comments.</source>
        <translation>Es sind mehr als %L1 Kostüme, Klänge, Variablen, Listen, Nachrichten und Kommentare darin.</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>A script in &quot;%1&quot; was stopped, because one of its own blocks kept using itself and never finished.</source>
        <translation>Ein Skript in „%1“ wurde gestoppt, weil ein eigener Block sich immer wieder selbst benutzt hat und nie fertig wurde.</translation>
    </message>
</context>
<context>
    <name>MeasurementTable</name>
    <message>
        <source>frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
</context>
<context>
    <name>MotionOverlay</name>
    <message>
        <source>velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
</context>
<context>
    <name>NameWording</name>
    <message>
        <source>New Variable</source>
        <translation>Neue Variable</translation>
    </message>
    <message>
        <source>New variable name:</source>
        <translation>Neuer Variablenname:</translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation>Variable umbenennen</translation>
    </message>
    <message>
        <source>Rename variable…</source>
        <translation>Variable umbenennen…</translation>
    </message>
    <message>
        <source>There is already a variable called “%1”.</source>
        <translation>Es gibt schon eine Variable namens „%1“.</translation>
    </message>
    <message>
        <source>Delete Variable</source>
        <translation>Variable löschen</translation>
    </message>
    <message>
        <source>Delete the “%1” variable</source>
        <translation>Lösche die Variable „%1“</translation>
    </message>
    <message>
        <source>New List</source>
        <translation>Neue Liste</translation>
    </message>
    <message>
        <source>New list name:</source>
        <translation>Neuer Listenname:</translation>
    </message>
    <message>
        <source>Rename List</source>
        <translation>Liste umbenennen</translation>
    </message>
    <message>
        <source>Rename list…</source>
        <translation>Liste umbenennen…</translation>
    </message>
    <message>
        <source>There is already a list called “%1”.</source>
        <translation>Es gibt schon eine Liste namens „%1“.</translation>
    </message>
    <message>
        <source>Delete List</source>
        <translation>Liste löschen</translation>
    </message>
    <message>
        <source>Delete the “%1” list</source>
        <translation>Lösche die Liste „%1“</translation>
    </message>
    <message>
        <source>New Message</source>
        <translation>Neue Nachricht</translation>
    </message>
    <message>
        <source>New message name:</source>
        <translation>Neuer Nachrichtentext:</translation>
    </message>
    <message>
        <source>Rename Message</source>
        <translation>Nachricht umbenennen</translation>
    </message>
    <message>
        <source>Rename message…</source>
        <translation>Nachricht umbenennen…</translation>
    </message>
    <message>
        <source>There is already a message called “%1”.</source>
        <translation>Es gibt schon eine Nachricht namens „%1“.</translation>
    </message>
    <message>
        <source>New name for “%1” (blocks that use it: %2):</source>
        <translation>Neuer Name für „%1“ (Blöcke damit: %2):</translation>
    </message>
    <message>
        <source>One block uses it, and will be deleted too.</source>
        <translation>Ein Block benutzt sie und wird mit gelöscht.</translation>
    </message>
    <message>
        <source>%1 blocks use it, and will be deleted too.</source>
        <translation>%1 Blöcke benutzen sie und werden mit gelöscht.</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>An “of” block reads this variable, and there “%1” means something else. Pick another name.</source>
        <translation>Ein „von“-Block liest diese Variable, und dort bedeutet „%1“ etwas anderes. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>“%1” has to stay as it is</source>
        <translation>„%1“ muss so bleiben</translation>
    </message>
    <message>
        <source>These would lose it, or already have another of that name: %1. Change them first.</source>
        <translation>Diese würden sie verlieren oder haben schon eine mit diesem Namen: %1. Ändere sie zuerst.</translation>
    </message>
    <message>
        <source>Change Who Has It</source>
        <translation>Ändern, für wen sie gilt</translation>
    </message>
    <message>
        <source>Make it for this sprite only</source>
        <translation>Nur für diese Figur gelten lassen</translation>
    </message>
    <message>
        <source>Make it for all sprites</source>
        <translation>Für alle Figuren gelten lassen</translation>
    </message>
</context>
<context>
    <name>Normalise</name>
    <message>
        <source>&quot;%1&quot; had no costume, so it got a blank one.</source>
        <translation>„%1“ hatte kein Kostüm und hat ein leeres bekommen.</translation>
    </message>
    <message>
        <source>backdrop1</source>
        <translation>Bühnenbild1</translation>
    </message>
    <message>
        <source>costume1</source>
        <translation>Kostüm1</translation>
    </message>
    <message>
        <source>The stage was missing, so the project got a new one.</source>
        <translation>Die Bühne fehlte, darum hat das Projekt eine neue bekommen.</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A closing bracket was missing, so one was added at the end. Check this block.</source>
        <translation>Eine schließende Klammer fehlte und wurde am Ende ergänzt. Prüfe diesen Block.</translation>
    </message>
    <message>
        <source>Could not read “%1”. %2</source>
        <translation>„%1“ war nicht lesbar. %2</translation>
    </message>
    <message>
        <source>No block has these words. Check the spelling and the brackets.</source>
        <translation>Kein Block hat diese Wörter. Prüfe Schreibweise und Klammern.</translation>
    </message>
    <message>
        <source>It has too many blocks inside one another.</source>
        <translation>Zu viele Blöcke stecken ineinander.</translation>
    </message>
    <message>
        <source>Its brackets do not match. Each one that opens must close once.</source>
        <translation>Die Klammern passen nicht. Jede, die aufgeht, muss einmal zugehen.</translation>
    </message>
    <message>
        <source>The dots stand for blocks that were left out. Put them here.</source>
        <translation>Die Punkte stehen für weggelassene Blöcke. Setze sie hier ein.</translation>
    </message>
    <message>
        <source>A definition needs a name, and only the names of its inputs in brackets.</source>
        <translation>Eine Definition braucht einen Namen und in Klammern nur die Namen ihrer Eingaben.</translation>
    </message>
    <message>
        <source>This block will run without screen refresh, because its comment says so.</source>
        <translation>Dieser Block läuft ohne Bildschirmaktualisierung, weil sein Kommentar das sagt.</translation>
    </message>
    <message>
        <source>“%1” after :: is not a kind of block, so it was left out.</source>
        <translation>„%1“ nach :: ist keine Blockart und wurde weggelassen.</translation>
    </message>
    <message>
        <source>There is no sprite called “%1”. Make one, or pick another from the menu.</source>
        <translation>Es gibt keine Figur namens „%1“. Erstelle eine oder wähle eine andere im Menü.</translation>
    </message>
    <message>
        <source>There is no costume called “%1”. Make one, or pick another from the menu.</source>
        <translation>Es gibt kein Kostüm namens „%1“. Erstelle eins oder wähle ein anderes im Menü.</translation>
    </message>
    <message>
        <source>There is no backdrop called “%1”. Make one, or pick another from the menu.</source>
        <translation>Es gibt kein Bühnenbild namens „%1“. Erstelle eins oder wähle ein anderes im Menü.</translation>
    </message>
    <message>
        <source>There is no sound called “%1”. Add one, or pick another from the menu.</source>
        <translation>Es gibt keinen Klang namens „%1“. Füge einen hinzu oder wähle einen anderen im Menü.</translation>
    </message>
    <message>
        <source>“%1” was read as Scratch&apos;s own block. For your variable, write (%1 :: variables).</source>
        <translation>„%1“ wurde als Block von Scratch gelesen. Schreibe für deine Variable (%1 :: variables).</translation>
    </message>
    <message>
        <source>“%1” was read as a variable, but no block here gives it a value.</source>
        <translation>„%1“ wurde als Variable gelesen, aber kein Block hier gibt ihr einen Wert.</translation>
    </message>
    <message>
        <source>“%1” is not in this block&apos;s menu. Pick from the menu.</source>
        <translation>„%1“ steht nicht im Menü dieses Blocks. Wähle etwas aus dem Menü.</translation>
    </message>
    <message>
        <source>“%1” was read as “%2”, which differs only in capital letters.</source>
        <translation>„%1“ wurde als „%2“ gelesen. Nur die Groß- und Kleinschreibung ist anders.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>This script had lost its line breaks, so it was split into blocks again. Check it.</source>
        <translation>Dieses Skript hatte seine Zeilenumbrüche verloren und wurde wieder in Blöcke geteilt. Prüfe es.</translation>
    </message>
    <message>
        <source>There was an empty line after every block, so the blocks were joined up.</source>
        <translation>Nach jedem Block stand eine leere Zeile, darum wurden die Blöcke verbunden.</translation>
    </message>
    <message>
        <source>This block gives a value, so it belongs in a slot of another block.</source>
        <translation>Dieser Block liefert einen Wert und gehört darum in ein Feld eines anderen Blocks.</translation>
    </message>
    <message>
        <source>Nothing can join on under the block before this one, so it starts a new script.</source>
        <translation>Unter den Block davor passt nichts mehr, darum beginnt hier ein neues Skript.</translation>
    </message>
    <message>
        <source>It belongs to no “if”. Is an “end” missing above it?</source>
        <translation>Das gehört zu keinem „falls“. Fehlt darüber ein „end“?</translation>
    </message>
    <message>
        <source>This “end” has no block to close, so it was left out.</source>
        <translation>Dieses „end“ hat keinen Block zum Schließen und wurde weggelassen.</translation>
    </message>
    <message>
        <source>An “end” is missing, so this block holds the rest of its script.</source>
        <translation>Ein „end“ fehlt, darum umschließt dieser Block den Rest seines Skripts.</translation>
    </message>
    <message>
        <source>Your own blocks give no value, so this one needs a line of its own.</source>
        <translation>Eigene Blöcke liefern keinen Wert, darum braucht dieser eine eigene Zeile.</translation>
    </message>
    <message>
        <source>There is no encoding called &quot;%1&quot;.</source>
        <translation>Es gibt keine Kodierung namens „%1“.</translation>
    </message>
    <message>
        <source>Its letters cannot be read: if it is text, open it in a text editor, choose Save As and pick UTF-8.</source>
        <translation>Die Buchstaben sind nicht lesbar. Wenn es Text ist, öffne die Datei in einem Texteditor, wähle „Speichern unter“ und dann UTF-8.</translation>
    </message>
    <message>
        <source>There are many kinds of “%1”. Click the colour to pick the one that you need.</source>
        <translation>Es gibt viele Töne von „%1“. Klick auf die Farbe und wähle den, den du brauchst.</translation>
    </message>
    <message>
        <source>“%1” is not a colour that Windfall knows, so it counts as black. Write one such as #ff0000.</source>
        <translation>Windfall kennt die Farbe „%1“ nicht, also zählt sie als Schwarz. Schreib eine wie #ff0000.</translation>
    </message>
    <message>
        <source>The writing between the scripts was put in comments.</source>
        <translation>Der Text zwischen den Skripten steht jetzt in Kommentaren.</translation>
    </message>
    <message>
        <source>A “-” at the start of a line means “take this block away”, so such blocks were left out.</source>
        <translation>Ein „-“ am Zeilenanfang heißt „nimm diesen Block weg“, also wurden solche Blöcke weggelassen.</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>Its lab was saved by a newer Windfall. Update Windfall to see it.</source>
        <translation>Das Labor darin stammt aus einem neueren Windfall. Aktualisiere Windfall, um es zu sehen.</translation>
    </message>
    <message>
        <source>What its lab had saved is damaged, so the lab starts empty.</source>
        <translation>Was das Labor gespeichert hatte, ist beschädigt. Darum startet es leer.</translation>
    </message>
</context>
<context>
    <name>ObjectTable</name>
    <message>
        <source>It is from Scratch 1.4, but it is damaged or only part of it is there.</source>
        <translation>Es stammt aus Scratch 1.4, ist aber beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>It is made of more than %L1 parts.</source>
        <translation>Es besteht aus mehr als %L1 Teilen.</translation>
    </message>
    <message>
        <source>Its scripts and lists take up more than %1 MB.</source>
        <translation>Seine Skripte und Listen brauchen mehr als %1 MB.</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>It is not a Scratch project.</source>
        <translation>Das ist kein Scratch-Projekt.</translation>
    </message>
    <message>
        <source>It is not a Scratch sprite.</source>
        <translation>Das ist keine Scratch-Figur.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The end of the file is missing, so some costumes and sounds may be lost.</source>
        <translation>Das Ende der Datei fehlt. Vielleicht sind Kostüme und Klänge verloren.</translation>
    </message>
    <message>
        <source>It holds more than one Scratch file. Unzip it and open the one you want.</source>
        <translation>Darin ist mehr als eine Scratch-Datei. Entpacke sie und öffne die gewünschte.</translation>
    </message>
    <message>
        <source>It is a single sprite. Open a project first, then add the sprite to it.</source>
        <translation>Das ist eine einzelne Figur. Öffne zuerst ein Projekt und füge die Figur dann hinzu.</translation>
    </message>
    <message>
        <source>It is a whole project, not a single sprite.</source>
        <translation>Das ist ein ganzes Projekt, keine einzelne Figur.</translation>
    </message>
    <message>
        <source>The file is damaged or only part of it is there.</source>
        <translation>Die Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>It is locked with a password.</source>
        <translation>Die Datei ist mit einem Passwort gesperrt.</translation>
    </message>
    <message>
        <source>Its main part, %1, is damaged.</source>
        <translation>Der Hauptteil, %1, ist beschädigt.</translation>
    </message>
    <message>
        <source>Its main part, %1, unpacks to more than %2 MB.</source>
        <translation>Der Hauptteil, %1, hat entpackt mehr als %2 MB.</translation>
    </message>
    <message>
        <source>It is a single sprite from Scratch 1.4. Only whole projects from it can be opened.</source>
        <translation>Es ist eine einzelne Figur aus Scratch 1.4. Aus dieser Version lassen sich nur ganze Projekte öffnen.</translation>
    </message>
</context>
<context>
    <name>PageStore</name>
    <message>
        <source>This browser has no more room for Windfall. Before you close this page, download your work with File &gt; Save.</source>
        <translation>Dieser Browser hat keinen Platz mehr für Windfall. Lade deine Arbeit mit Datei &gt; Speichern herunter, bevor du die Seite schließt.</translation>
    </message>
    <message>
        <source>This browser does not let Windfall keep anything. Before you close this page, download your work with File &gt; Save.</source>
        <translation>Dieser Browser lässt Windfall nichts aufbewahren. Lade deine Arbeit mit Datei &gt; Speichern herunter, bevor du die Seite schließt.</translation>
    </message>
</context>
<context>
    <name>Paint</name>
    <message>
        <source>Add Costume</source>
        <translation>Kostüm hinzufügen</translation>
    </message>
    <message>
        <source>Add Backdrop</source>
        <translation>Bühnenbild hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate Costume</source>
        <translation>Kostüm duplizieren</translation>
    </message>
    <message>
        <source>Duplicate Backdrop</source>
        <translation>Bühnenbild duplizieren</translation>
    </message>
    <message>
        <source>Delete Costume</source>
        <translation>Kostüm löschen</translation>
    </message>
    <message>
        <source>Delete Backdrop</source>
        <translation>Bühnenbild löschen</translation>
    </message>
    <message>
        <source>Reorder Costumes</source>
        <translation>Kostüme umordnen</translation>
    </message>
    <message>
        <source>Reorder Backdrops</source>
        <translation>Bühnenbilder umordnen</translation>
    </message>
    <message>
        <source>Rename Costume</source>
        <translation>Kostüm umbenennen</translation>
    </message>
    <message>
        <source>Rename Backdrop</source>
        <translation>Bühnenbild umbenennen</translation>
    </message>
    <message>
        <source>Switch Costume</source>
        <translation>Kostüm wechseln</translation>
    </message>
    <message>
        <source>Switch Backdrop</source>
        <translation>Bühnenbild wechseln</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Draw Shape</source>
        <translation>Form zeichnen</translation>
    </message>
    <message>
        <source>Colour In</source>
        <translation>Ausmalen</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Verformen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Click a thing or drag a box, then move, stretch or turn it.</source>
        <translation>Klicke etwas an oder ziehe einen Rahmen. Dann verschiebe, dehne oder drehe es.</translation>
    </message>
    <message>
        <source>Click a shape. Drag its points, or click its edge to add one.</source>
        <translation>Klicke auf eine Form. Ziehe ihre Punkte oder klicke auf ihren Rand für einen neuen.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Drag to paint. Click for a dot.</source>
        <translation>Ziehe, um zu malen. Klicke für einen Punkt.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Drag to rub things out.</source>
        <translation>Ziehe, um zu radieren.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click a shape, or inside a closed line, to colour it in.</source>
        <translation>Klicke auf eine Form oder in eine geschlossene Linie, um sie auszumalen.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Click where the words should go, and type.</source>
        <translation>Klicke dorthin, wo der Text stehen soll, und tippe.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Drag to draw a line. Hold Shift to keep it level.</source>
        <translation>Ziehe eine Linie. Halte Shift, damit sie nicht schief wird.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Drag to draw an oval. Hold Shift for a perfect circle.</source>
        <translation>Ziehe ein Oval auf. Halte Shift für einen Kreis.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Hold Shift for a square.</source>
        <translation>Ziehe ein Rechteck auf. Halte Shift für ein Quadrat.</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Click the picture to take a colour from it.</source>
        <translation>Klicke ins Bild, um eine Farbe daraus zu nehmen.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>The sprite turns around its centre. Drag it anywhere.</source>
        <translation>Die Figur dreht sich um ihren Drehpunkt. Ziehe ihn, wohin du willst.</translation>
    </message>
    <message>
        <source>it has more than %1 million pixels</source>
        <extracomment>Follows &quot;You cannot paint here, because&quot;.</extracomment>
        <translation>das Bild hat mehr als %1 Millionen Pixel</translation>
    </message>
</context>
<context>
    <name>PaletteWriter</name>
    <message>
        <source>Make a Variable</source>
        <translation>Neue Variable</translation>
    </message>
    <message>
        <source>Make a List</source>
        <translation>Neue Liste</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>Neuer Block</translation>
    </message>
    <message>
        <source>These blocks are for sprites only.</source>
        <translation>Diese Blöcke sind nur für Figuren.</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>It is damaged, or from a newer Windfall.</source>
        <translation>Es ist beschädigt oder stammt aus einem neueren Windfall.</translation>
    </message>
</context>
<context>
    <name>Paste</name>
    <message>
        <source>Made the variable “%1”.</source>
        <translation>Variable „%1“ erstellt.</translation>
    </message>
    <message>
        <source>Made the list “%1”.</source>
        <translation>Liste „%1“ erstellt.</translation>
    </message>
    <message>
        <source>Made the message “%1”.</source>
        <translation>Nachricht „%1“ erstellt.</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>Eingabe %1</translation>
    </message>
    <message>
        <source>Copied the definition of “%1” too.</source>
        <translation>Die Definition von „%1“ wurde mitkopiert.</translation>
    </message>
    <message>
        <source>Made the block “%1”. It does nothing until you put blocks under its definition.</source>
        <translation>Block „%1“ erstellt. Er tut erst etwas, wenn du Blöcke unter seine Definition setzt.</translation>
    </message>
    <message>
        <source>Some of these blocks work only in a sprite, and this is the stage.</source>
        <translation>Einige dieser Blöcke gehen nur in einer Figur, und das hier ist die Bühne.</translation>
    </message>
    <message>
        <source>“%1” belongs to a sprite, so the stage uses “%2” instead.</source>
        <translation>„%1“ gehört einer Figur, darum nimmt die Bühne „%2“.</translation>
    </message>
    <message>
        <source>“%1” already has a block “%2”. Only the older definition runs, so rename or delete one of them.</source>
        <translation>„%1“ hat schon einen Block „%2“. Nur die ältere Definition läuft. Benenne eine um oder lösche sie.</translation>
    </message>
    <message>
        <source>Copied the sound “%1” too.</source>
        <translation>Der Klang „%1“ wurde mitkopiert.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>the picture is too big</source>
        <translation>das Bild ist zu groß</translation>
    </message>
    <message>
        <source>the picture file is damaged</source>
        <translation>die Bilddatei ist beschädigt</translation>
    </message>
    <message>
        <source>the picture file is missing</source>
        <translation>die Bilddatei fehlt</translation>
    </message>
    <message>
        <source>the picture has too many parts</source>
        <translation>das Bild hat zu viele Teile</translation>
    </message>
    <message>
        <source>the picture takes too long to draw</source>
        <translation>das Zeichnen des Bildes dauert zu lange</translation>
    </message>
    <message>
        <source>moving parts</source>
        <translation>bewegte Teile</translation>
    </message>
    <message>
        <source>unusual style rules</source>
        <translation>ungewöhnliche Stilregeln</translation>
    </message>
    <message>
        <source>its own fonts</source>
        <translation>eigene Schriften</translation>
    </message>
    <message>
        <source>another SVG picture inside it</source>
        <translation>ein weiteres SVG-Bild darin</translation>
    </message>
    <message>
        <source>text along a curve</source>
        <translation>Text entlang einer Kurve</translation>
    </message>
    <message>
        <source>turned letters or text that runs downwards</source>
        <translation>gedrehte Buchstaben oder senkrechten Text</translation>
    </message>
    <message>
        <source>text stretched to fit</source>
        <translation>passend gedehnten Text</translation>
    </message>
    <message>
        <source>lines or shadows on text</source>
        <translation>Linien oder Schatten an Text</translation>
    </message>
    <message>
        <source>emoji</source>
        <translation>Emojis</translation>
    </message>
    <message>
        <source>special ways of mixing colours</source>
        <translation>besondere Arten, Farben zu mischen</translation>
    </message>
    <message>
        <source>3D views</source>
        <translation>3D-Ansichten</translation>
    </message>
    <message>
        <source>lines that keep their width when resized</source>
        <translation>Linien, die beim Vergrößern gleich dick bleiben</translation>
    </message>
    <message>
        <source>unusual cut-outs</source>
        <translation>ungewöhnliche Ausschnitte</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A quantity and its unit.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>held by the stage&apos;s edge</source>
        <translation>vom Bühnenrand gehalten</translation>
    </message>
</context>
<context>
    <name>PlotExport</name>
    <message>
        <source>Save the Plot</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;</source>
        <translation>„%1“ gespeichert</translation>
    </message>
    <message>
        <source>Tables for a spreadsheet</source>
        <translation>Tabellen für ein Tabellenprogramm</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>A newer Windfall has kept your work on this exercise. Use that one, or save your project as a file.</source>
        <translation>Ein neueres Windfall hat deine Arbeit an dieser Übung aufbewahrt. Nimm dieses neuere oder speichere dein Projekt als Datei.</translation>
    </message>
</context>
<context>
    <name>ProjectFile</name>
    <message>
        <source>&quot;%1&quot; cannot be opened. %2</source>
        <extracomment>%2 is a whole sentence that gives the cause.</extracomment>
        <translation>„%1“ lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>There is no file or example called &quot;%1&quot;.</source>
        <translation>Es gibt keine Datei und kein Beispiel namens „%1“.</translation>
    </message>
    <message>
        <source>It is not a Scratch project.</source>
        <translation>Das ist kein Scratch-Projekt.</translation>
    </message>
    <message>
        <source>It is not a Scratch sprite.</source>
        <translation>Das ist keine Scratch-Figur.</translation>
    </message>
    <message>
        <source>The project is too big to save. Empty its longest lists and try again.</source>
        <translation>Das Projekt ist zu groß zum Speichern. Leere die längsten Listen und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The project is too big to save. Delete some sounds or costumes and try again.</source>
        <translation>Das Projekt ist zu groß zum Speichern. Lösche einige Klänge oder Kostüme und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The project is too big to save. %1 Take some away and try again.</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>Das Projekt ist zu groß zum Speichern. %1 Nimm etwas weg und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>It is not a Scratch project, and as text it is longer than %1 MB.</source>
        <translation>Das ist kein Scratch-Projekt, und als Text ist es länger als %1 MB.</translation>
    </message>
    <message>
        <source>It is not a Scratch project. %1</source>
        <extracomment>%1 is a whole sentence that says why it is not text either.</extracomment>
        <translation>Das ist kein Scratch-Projekt. %1</translation>
    </message>
</context>
<context>
    <name>ProjectText</name>
    <message>
        <source>The quotes here do not match. Put one before and one after the whole text.</source>
        <translation>Die Anführungszeichen passen hier nicht. Setze eins vor und eins hinter den ganzen Text.</translation>
    </message>
    <message>
        <source>“%1” means nothing after “%2”. Check its spelling and its numbers.</source>
        <translation>„%1“ bedeutet nach „%2“ nichts. Prüfe Schreibweise und Zahlen.</translation>
    </message>
    <message>
        <source>This text is too long for one project.</source>
        <translation>Dieser Text ist zu lang für ein Projekt.</translation>
    </message>
    <message>
        <source>After //@ write stage, or one of these and a name: sprite, variable, list, costume, sound, monitor.</source>
        <translation>Schreibe nach //@ stage oder eins dieser Wörter und einen Namen: sprite, variable, list, costume, sound, monitor.</translation>
    </message>
    <message>
        <source>Scratch keeps this name for the stage. Pick another.</source>
        <translation>Diesen Namen braucht Scratch für die Bühne. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>A variable holds one value. Put quotes around text that has a comma, and write decimals with a point.</source>
        <translation>Eine Variable enthält einen Wert. Setze Text mit Komma in Anführungszeichen und schreibe Kommazahlen mit Punkt.</translation>
    </message>
    <message>
        <source>There is no variable or list called “%1” to show.</source>
        <translation>Es gibt keine Variable oder Liste namens „%1“ zum Anzeigen.</translation>
    </message>
    <message>
        <source>There are too many blocks for one project.</source>
        <translation>Das sind zu viele Blöcke für ein Projekt.</translation>
    </message>
    <message>
        <source>There are no scripts in this text. Write one block on each line, like: move (10) steps</source>
        <translation>In diesem Text sind keine Skripte. Schreibe in jede Zeile einen Block, etwa: gehe (10) er Schritt</translation>
    </message>
    <message>
        <source>This text has more than %L1 lines.</source>
        <translation>Dieser Text hat mehr als %L1 Zeilen.</translation>
    </message>
    <message>
        <source>These scripts have more than %L1 letters.</source>
        <translation>Diese Skripte haben mehr als %L1 Zeichen.</translation>
    </message>
    <message>
        <source>These lists have more than %L1 items.</source>
        <translation>Diese Listen haben mehr als %L1 Elemente.</translation>
    </message>
</context>
<context>
    <name>ProjectWarnings</name>
    <message>
        <source>Video Sensing</source>
        <translation>Video-Erfassung</translation>
    </message>
    <message>
        <source>Text to Speech</source>
        <translation>Text zu Sprache</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Face Sensing</source>
        <translation>Gesichtserkennung</translation>
    </message>
    <message>
        <source>Windfall does not have the block &quot;%1&quot;. It is kept, but does nothing.</source>
        <translation>Windfall hat den Block „%1“ nicht. Er bleibt erhalten, tut aber nichts.</translation>
    </message>
    <message>
        <source>Windfall does not have the extension &quot;%1&quot;. Its blocks are kept, but do not work here.</source>
        <translation>Windfall hat die Erweiterung „%1“ nicht. Ihre Blöcke bleiben erhalten, gehen hier aber nicht.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; is missing. A stand-in is shown.</source>
        <translation>Das Bild „%1“ von „%2“ fehlt. Du siehst einen Ersatz.</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is missing. It will be silent.</source>
        <translation>Der Klang „%1“ von „%2“ fehlt. Er bleibt stumm.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; is damaged or too big. A stand-in is shown.</source>
        <translation>Das Bild „%1“ von „%2“ ist beschädigt oder zu groß. Du siehst einen Ersatz.</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is damaged or too long. It will be silent.</source>
        <translation>Der Klang „%1“ von „%2“ ist beschädigt oder zu lang. Er bleibt stumm.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; may look different in Scratch. Windfall cannot draw: %3.</source>
        <translation>Das Bild „%1“ von „%2“ sieht in Scratch vielleicht anders aus. Windfall kann nicht zeichnen: %3.</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is in the AAC (M4A) format, which Windfall cannot play. It is kept and takes its usual time, but will be silent.</source>
        <translation>Der Klang „%1“ von „%2“ hat das Format AAC (M4A), das Windfall nicht abspielen kann. Er bleibt erhalten und dauert so lang wie sonst, ist aber stumm.</translation>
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
        <translation>Frame %1</translation>
    </message>
</context>
<context>
    <name>ReadyMade</name>
    <message>
        <source>After the check had put it in place, %1 did not move.</source>
        <translation>Nachdem der Test %1 platziert hatte, bewegte sich die Figur nicht.</translation>
    </message>
    <message>
        <source>%1 moves step by step after the green flag is clicked.</source>
        <translation>%1 bewegt sich nach dem Klick auf die grüne Flagge Schritt für Schritt.</translation>
    </message>
    <message>
        <source>%1 can be seen on the stage.</source>
        <translation>%1 ist auf der Bühne zu sehen.</translation>
    </message>
    <message>
        <source>%1 falls to %2 and bounces clear of it, wherever %2 is.</source>
        <translation>%1 fällt auf %2 und prallt davon ab, egal wo %2 ist.</translation>
    </message>
    <message>
        <source>%1 comes down again after a bounce.</source>
        <translation>%1 kommt nach einem Abprall wieder herunter.</translation>
    </message>
    <message>
        <source>%1 goes on bouncing, a little lower each time.</source>
        <translation>%1 hüpft weiter, jedes Mal etwas niedriger.</translation>
    </message>
    <message>
        <source>%1 fell from %3 steps above %2, and bounced up to %4.</source>
        <translation>%1 fiel aus %3 Schritten Höhe auf %2 und hüpfte %4 hoch.</translation>
    </message>
    <message>
        <source>A shorter fall gives %1 a lower bounce.</source>
        <translation>Nach einem kürzeren Fall hüpft %1 weniger hoch.</translation>
    </message>
    <message>
        <source>%1 bounced %3 steps high after a long fall, and %4 after a short one.</source>
        <translation>%1 hüpfte nach einem langen Fall %3 Schritte hoch und nach einem kurzen %4.</translation>
    </message>
    <message>
        <source>%1 falls after the green flag is clicked.</source>
        <translation>%1 fällt nach dem Klick auf die grüne Flagge.</translation>
    </message>
    <message>
        <source>%1 fell about %3 steps at a time, all the way.</source>
        <translation>%1 fiel den ganzen Weg etwa %3 Schritte auf einmal.</translation>
    </message>
    <message>
        <source>%1 fell %3 steps a frame at first and %4 at most, but did not speed up little by little.</source>
        <translation>%1 fiel anfangs %3 Schritte pro Frame und höchstens %4, wurde aber nicht nach und nach schneller.</translation>
    </message>
    <message>
        <source>After another click on the green flag, %1 starts slowly again.</source>
        <translation>Nach einem neuen Klick auf die grüne Flagge startet %1 wieder langsam.</translation>
    </message>
    <message>
        <source>%1 began with %3 steps a frame the first time, and with %4 the second time.</source>
        <translation>%1 begann beim ersten Mal mit %3 Schritten pro Frame und beim zweiten Mal mit %4.</translation>
    </message>
    <message>
        <source>%1 falls at the same speed all the way.</source>
        <translation>%1 fällt den ganzen Weg mit gleichem Tempo.</translation>
    </message>
    <message>
        <source>The steps of %1 were between %3 and %4 long.</source>
        <translation>Die Schritte von %1 waren zwischen %3 und %4 lang.</translation>
    </message>
    <message>
        <source>%1 falls faster and faster.</source>
        <translation>%1 fällt immer schneller.</translation>
    </message>
    <message>
        <source>%1 falls with the right gravity.</source>
        <translation>%1 fällt mit der richtigen Schwerkraft.</translation>
    </message>
    <message>
        <source>%1 fell too fast to measure: up to %3 steps a frame.</source>
        <translation>%1 fiel zu schnell zum Messen: bis zu %3 Schritte pro Frame.</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %3 in each frame, so it fell too fast.</source>
        <translation>Die y-Geschwindigkeit von %1 änderte sich pro Frame um %3. Der Fall war also zu schnell.</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %3 in each frame, so it sped up too little.</source>
        <translation>Die y-Geschwindigkeit von %1 änderte sich pro Frame um %3. Das Tempo nahm also zu wenig zu.</translation>
    </message>
    <message>
        <source>In the air, the key does not make %1 jump again.</source>
        <translation>In der Luft lässt die Taste %1 nicht noch einmal springen.</translation>
    </message>
    <message>
        <source>%1 was %3 steps above %2, and the key sent it up by %4.</source>
        <translation>%1 war %3 Schritte über %2 und stieg durch die Taste um %4.</translation>
    </message>
    <message>
        <source>%1 comes down again, however the key is pressed.</source>
        <translation>%1 kommt wieder herunter, egal wie die Taste gedrückt wird.</translation>
    </message>
    <message>
        <source>%1 jumps when the key is pressed, wherever %2 is.</source>
        <translation>%1 springt, wenn die Taste gedrückt wird, egal wo %2 ist.</translation>
    </message>
    <message>
        <source>%1 rises smoothly in a jump.</source>
        <translation>%1 steigt beim Sprung ohne Ruck.</translation>
    </message>
    <message>
        <source>%1 went up %3 steps in a single frame.</source>
        <translation>%1 stieg in einem einzigen Frame um %3 Schritte.</translation>
    </message>
    <message>
        <source>%1 stops on %2, wherever %2 is.</source>
        <translation>%1 hält auf %2 an, egal wo %2 ist.</translation>
    </message>
    <message>
        <source>%1 rests with its feet on top of %2, wherever %2 is.</source>
        <translation>%1 steht mit den Füßen oben auf %2, egal wo %2 ist.</translation>
    </message>
    <message>
        <source>%1 goes all the way round %2.</source>
        <translation>%1 umrundet %2 ganz.</translation>
    </message>
    <message>
        <source>In this lap %1 went %3 degrees round %2.</source>
        <translation>In dieser Runde kam %1 %3 Grad weit um %2 herum.</translation>
    </message>
    <message>
        <source>On an oval orbit, %1 goes faster near %2 and slower far from it, as gravity makes it.</source>
        <translation>Auf einer ovalen Bahn ist %1 nah bei %2 schneller und weit weg langsamer, wie es die Schwerkraft bewirkt.</translation>
    </message>
    <message>
        <source>%1 moved %3 steps a frame when nearest, and %4 when farthest.</source>
        <translation>%1 flog am nächsten Punkt %3 Schritte pro Frame und am fernsten %4.</translation>
    </message>
    <message>
        <source>Something other than the pull of %2 slowed %1 down, by %3 in 100.</source>
        <translation>Etwas anderes als die Anziehung von %2 hat %1 gebremst, um %3 Prozent.</translation>
    </message>
    <message>
        <source>The orbit of %1 keeps its size, lap after lap.</source>
        <translation>Die Bahn von %1 bleibt Runde für Runde gleich groß.</translation>
    </message>
    <message>
        <source>%1 went up to %3 steps from %2 in its first lap, and %4 in a later one.</source>
        <translation>%1 war in der ersten Runde bis zu %3 Schritte von %2 entfernt und in einer späteren %4.</translation>
    </message>
    <message>
        <source>Several clones of %1 can be seen falling at once.</source>
        <translation>Man sieht mehrere Klone von %1 gleichzeitig fallen.</translation>
    </message>
    <message>
        <source>The most clones of %1 that fell at once was %3.</source>
        <translation>Höchstzahl der Klone von %1, die gleichzeitig fielen: %3.</translation>
    </message>
    <message>
        <source>All the clones of %1 fell at the same speed.</source>
        <translation>Alle Klone von %1 fielen mit gleichem Tempo.</translation>
    </message>
    <message>
        <source>No clone of %1 fell all the way.</source>
        <translation>Kein Klon von %1 fiel bis ganz unten.</translation>
    </message>
    <message>
        <source>Each clone of %1 has a speed of its own, which no other disturbs.</source>
        <translation>Jeder Klon von %1 hat sein eigenes Tempo, das kein anderer stört.</translation>
    </message>
    <message>
        <source>Each clone of %1 starts slowly and speeds up evenly, however many there are.</source>
        <translation>Jeder Klon von %1 startet langsam und wird gleichmäßig schneller, egal wie viele es sind.</translation>
    </message>
    <message>
        <source>%1 slowed down in the air, from %3 steps a frame to %4.</source>
        <translation>%1 wurde in der Luft langsamer, von %3 Schritten pro Frame auf %4.</translation>
    </message>
    <message>
        <source>The speed of %1 grew by %3 in a frame at first, and later by %4.</source>
        <translation>Das Tempo von %1 wuchs anfangs um %3 pro Frame und später um %4.</translation>
    </message>
    <message>
        <source>%1 fell %3 steps a frame at first, and %4 at most.</source>
        <translation>%1 fiel anfangs %3 Schritte pro Frame und höchstens %4.</translation>
    </message>
    <message>
        <source>%1 stays on the stage, whichever arrow key is held.</source>
        <translation>%1 bleibt auf der Bühne, egal welche Pfeiltaste gedrückt ist.</translation>
    </message>
    <message>
        <source>The middle of %1 went past the edge, to x = %3, y = %4.</source>
        <translation>Die Mitte von %1 geriet über den Rand, bis x = %3, y = %4.</translation>
    </message>
    <message>
        <source>%1 came down to %2, and stayed there.</source>
        <translation>%1 kam auf %2 herunter und blieb dort.</translation>
    </message>
    <message>
        <source>The check put %1 at y = %3, and it went to y = %4.</source>
        <translation>Der Test setzte %1 auf y = %3, und die Figur ging zu y = %4.</translation>
    </message>
    <message>
        <source>%1 jumped once. At the next press it rose %3 steps at most.</source>
        <translation>%1 sprang einmal. Beim nächsten Drücken stieg die Figur höchstens %3 Schritte.</translation>
    </message>
    <message>
        <source>The check moved %2 and held the key down. %1 rose %3 steps at most.</source>
        <translation>Der Test verschob %2 und hielt die Taste gedrückt. %1 stieg höchstens %3 Schritte.</translation>
    </message>
    <message>
        <source>If %1 sinks into %2, it is out again by the next frame.</source>
        <translation>Sinkt %1 in %2 ein, ist die Figur im nächsten Frame wieder draußen.</translation>
    </message>
    <message>
        <source>No variable has the name &quot;%1&quot;.</source>
        <translation>Keine Variable heißt „%1“.</translation>
    </message>
    <message>
        <source>The project has a variable called &quot;%1&quot;, which the check can set.</source>
        <translation>Das Projekt hat eine Variable namens „%1“, die der Test setzen kann.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Full marks: %1 of %2</source>
        <translation>Volle Punktzahl: %1 von %2</translation>
    </message>
    <message>
        <source>Most common misses</source>
        <translation>Häufigste Fehler</translation>
    </message>
    <message>
        <source>Missed by %1: %2</source>
        <translation>Von %1 nicht erfüllt: %2</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Erwartet: %1</translation>
    </message>
    <message>
        <source>Your teacher chose this mark. The checks gave %1.</source>
        <translation>Deine Lehrkraft hat diese Punkte vergeben. Die Tests ergaben %1.</translation>
    </message>
    <message>
        <source>No marks count until this works.</source>
        <translation>Punkte zählen erst, wenn das klappt.</translation>
    </message>
    <message>
        <source>Nobody has handed anything in.</source>
        <translation>Niemand hat etwas abgegeben.</translation>
    </message>
    <message>
        <source>Found in %1: %2</source>
        <translation>Bei %1 gefunden: %2</translation>
    </message>
    <message>
        <source>Most common causes</source>
        <translation>Häufigste Ursachen</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>Vermutliche Ursache: %1</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Lab Report</source>
        <translation>Laborbericht</translation>
    </message>
    <message>
        <source>The report has your words, the plots with their fits, the stage and your scripts.</source>
        <translation>Der Bericht enthält deinen Text, die Diagramme mit ihren Anpassungen, die Bühne und deine Skripte.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>My question</source>
        <translation>Meine Frage</translation>
    </message>
    <message>
        <source>What did you want to find out?</source>
        <translation>Was wolltest du herausfinden?</translation>
    </message>
    <message>
        <source>What I expected</source>
        <translation>Was ich erwartet habe</translation>
    </message>
    <message>
        <source>What did you think would happen, and why?</source>
        <translation>Was hast du erwartet, und warum?</translation>
    </message>
    <message>
        <source>What I found</source>
        <translation>Was ich herausgefunden habe</translation>
    </message>
    <message>
        <source>What do the plots show? Were you right?</source>
        <translation>Was zeigen die Diagramme? Hattest du recht?</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. Open it in a browser to print it.</source>
        <translation>„%1“ gespeichert. Öffne die Datei zum Drucken im Browser.</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The roster &quot;%1&quot; cannot be read. %2</source>
        <extracomment>%2 is a whole sentence that calls the file &quot;it&quot;.</extracomment>
        <translation>Die Klassenliste „%1“ ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>Die Datei ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>It has no column called &quot;Name&quot;, or &quot;First name&quot; and &quot;Last name&quot;. Give the names such a heading.</source>
        <translation>Sie hat keine Spalte „Name“ und auch nicht „Vorname“ und „Nachname“. Gib den Namen so eine Überschrift.</translation>
    </message>
    <message>
        <source>There are no names in it.</source>
        <translation>Es stehen keine Namen darin.</translation>
    </message>
</context>
<context>
    <name>RunLimits</name>
    <message>
        <source>Some text has stopped growing, because it would have more than %L1 letters. Look for a loop that keeps joining.</source>
        <translation>Ein Text wächst nicht weiter, weil er sonst mehr als %L1 Zeichen hätte. Suche eine Schleife, die immer weiter verbindet.</translation>
    </message>
    <message>
        <source>No more text can be joined, because the project&apos;s text has filled the memory. Empty its longest lists.</source>
        <translation>Es lässt sich kein Text mehr verbinden, weil die Texte des Projekts den Speicher füllen. Leere die längsten Listen.</translation>
    </message>
    <message>
        <source>Clones of &quot;%1&quot; kept making more clones without a rest, so no more were made. Put a wait before &quot;create clone&quot;.</source>
        <translation>Klone von „%1“ haben ohne Pause neue Klone erzeugt, darum entstehen keine mehr. Setze ein „warte“ vor „erzeuge Klon von“.</translation>
    </message>
    <message>
        <source>The project was stopped, because its lists and clones hold more than %L1 items. Use shorter lists or fewer clones.</source>
        <translation>Das Projekt wurde gestoppt, weil seine Listen und Klone mehr als %L1 Elemente enthalten. Nimm kürzere Listen oder weniger Klone.</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>&quot;%1&quot; was not saved: the disk is full. Make room, or save somewhere else.</source>
        <translation>„%1“ wurde nicht gespeichert: Das Laufwerk ist voll. Schaffe Platz oder speichere woanders.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: that place is read-only. Save somewhere else.</source>
        <translation>„%1“ wurde nicht gespeichert: Dieser Ort ist schreibgeschützt. Speichere woanders.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: a folder has that name. Pick another name.</source>
        <translation>„%1“ wurde nicht gespeichert: Ein Ordner heißt schon so. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: the name is too long. Pick a shorter one.</source>
        <translation>„%1“ wurde nicht gespeichert: Der Name ist zu lang. Wähle einen kürzeren.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: its folder is not there. If it was on a USB stick, plug that in again, or save somewhere else.</source>
        <translation>„%1“ wurde nicht gespeichert: Der Ordner ist nicht da. War er auf einem USB-Stick, stecke ihn wieder ein, oder speichere woanders.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: the disk would not take it. Save somewhere else.</source>
        <translation>„%1“ wurde nicht gespeichert: Das Laufwerk hat die Datei nicht angenommen. Speichere woanders.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: another program has it open. Close it there and save again, or pick another name.</source>
        <translation>„%1“ wurde nicht gespeichert: Die Datei ist in einem anderen Programm offen. Schließe sie dort und speichere noch einmal, oder wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: Windows keeps that name for itself. Pick another name.</source>
        <translation>„%1“ wurde nicht gespeichert: Diesen Namen braucht Windows selbst. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: a name cannot have any of &lt; &gt; : &quot; | ? * in it. Pick another name.</source>
        <translation>„%1“ wurde nicht gespeichert: Im Namen darf keins der Zeichen &lt; &gt; : &quot; | ? * stehen. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: its folder is on the network, which does not answer. Try again, or save somewhere else.</source>
        <translation>„%1“ wurde nicht gespeichert: Der Ordner liegt im Netzwerk, und das antwortet nicht. Versuche es noch einmal oder speichere woanders.</translation>
    </message>
</context>
<context>
    <name>Sb3Reader</name>
    <message>
        <source>A variable or list of &quot;%1&quot; was damaged and was left out.</source>
        <translation>Eine Variable oder Liste von „%1“ war beschädigt und wurde weggelassen.</translation>
    </message>
    <message>
        <source>A sprite was damaged and was left out.</source>
        <translation>Eine Figur war beschädigt und wurde weggelassen.</translation>
    </message>
</context>
<context>
    <name>ScriptConverter</name>
    <message>
        <source>The Scratch 2 block &quot;%1&quot; does not exist any more and was left out.</source>
        <translation>Den Scratch-2-Block „%1“ gibt es nicht mehr. Er wurde weggelassen.</translation>
    </message>
</context>
<context>
    <name>ScriptReader</name>
    <message>
        <source>Some blocks of &quot;%1&quot; belonged to no script and were left out.</source>
        <translation>Einige Blöcke von „%1“ gehörten zu keinem Skript und wurden weggelassen.</translation>
    </message>
    <message>
        <source>A script of &quot;%1&quot; was joined up in a circle, which was cut open.</source>
        <translation>Ein Skript von „%1“ war im Kreis verbunden und wurde aufgetrennt.</translation>
    </message>
    <message>
        <source>Some blocks of &quot;%1&quot; are missing or damaged.</source>
        <translation>Einige Blöcke von „%1“ fehlen oder sind beschädigt.</translation>
    </message>
</context>
<context>
    <name>ScriptsHtml</name>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>More scripts are in the project: %1.</source>
        <translation>Weitere Skripte im Projekt: %1.</translation>
    </message>
</context>
<context>
    <name>SoundFile</name>
    <message>
        <source>the sound file is damaged, or is not a WAV or MP3 file</source>
        <translation>die Klangdatei ist beschädigt oder keine WAV- oder MP3-Datei</translation>
    </message>
    <message>
        <source>the sound is too long</source>
        <translation>der Klang ist zu lang</translation>
    </message>
    <message>
        <source>the sound file is missing or empty</source>
        <translation>die Klangdatei fehlt oder ist leer</translation>
    </message>
    <message>
        <source>the sound is in the AAC (M4A) format, not WAV or MP3</source>
        <translation>der Klang hat das Format AAC (M4A), nicht WAV oder MP3</translation>
    </message>
</context>
<context>
    <name>SoundRecipe</name>
    <message>
        <source>the sound recipe has a mistake in “%1”</source>
        <translation>das Klangrezept hat einen Fehler in „%1“</translation>
    </message>
    <message>
        <source>the sound recipe is too long</source>
        <translation>das Klangrezept ist zu lang</translation>
    </message>
</context>
<context>
    <name>SoundWorker</name>
    <message>
        <source>A long sound takes a moment…</source>
        <translation>Ein langer Klang braucht einen Moment…</translation>
    </message>
    <message>
        <source>Scratch takes sounds of up to 10 MB, so a bigger one is made into a smaller MP3.</source>
        <translation>Scratch nimmt Klänge bis 10 MB. Aus einem größeren wird darum eine kleinere MP3-Datei.</translation>
    </message>
</context>
<context>
    <name>Speaker</name>
    <message>
        <source>The computer&apos;s sound is not working. Check its speaker and its sound settings.</source>
        <translation>Der Ton des Computers geht nicht. Prüfe den Lautsprecher und die Toneinstellungen.</translation>
    </message>
</context>
<context>
    <name>StateLine</name>
    <message>
        <source>The project&apos;s state is too big to write: more than %1 MB, or more than %2 things said. Try fewer --frames.</source>
        <translation>Der Zustand des Projekts ist zu groß zum Schreiben: mehr als %1 MB oder mehr als %2 gesagte Texte. Probiere weniger --frames.</translation>
    </message>
</context>
<context>
    <name>Submissions</name>
    <message>
        <source>The zip has a password. Unpack it first.</source>
        <translation>Die Zip-Datei hat ein Passwort. Entpacke sie zuerst.</translation>
    </message>
    <message>
        <source>The file is too large to open.</source>
        <translation>Die Datei ist zu groß zum Öffnen.</translation>
    </message>
    <message>
        <source>The file is damaged inside the zip. Download the zip again.</source>
        <translation>Die Datei ist in der Zip-Datei beschädigt. Lade die Zip-Datei noch einmal herunter.</translation>
    </message>
    <message>
        <source>The zip has lost its end, so files may be missing. Download it again.</source>
        <translation>Das Ende der Zip-Datei fehlt, darum fehlen vielleicht Dateien. Lade sie noch einmal herunter.</translation>
    </message>
    <message>
        <source>There is no file or folder called &quot;%1&quot;.</source>
        <translation>Es gibt keine Datei und keinen Ordner namens „%1“.</translation>
    </message>
    <message>
        <source>This folder cannot be read. Ask for a new copy of it.</source>
        <translation>Dieser Ordner ist nicht lesbar. Bitte um eine neue Kopie.</translation>
    </message>
    <message>
        <source>This is not a file, or it is a link that leads nowhere.</source>
        <translation>Das ist keine Datei, oder es ist ein Link, der ins Leere führt.</translation>
    </message>
    <message>
        <source>This zip is inside too many other zips. Unpack it first.</source>
        <translation>Diese Zip-Datei steckt in zu vielen anderen. Entpacke sie zuerst.</translation>
    </message>
    <message>
        <source>This file cannot be read. Ask for a new copy of it.</source>
        <translation>Diese Datei ist nicht lesbar. Bitte um eine neue Kopie.</translation>
    </message>
    <message>
        <source>This is the exercise itself, not work on it. Work comes from &quot;Save to Hand In&quot;.</source>
        <translation>Das ist die Übung selbst, keine Arbeit daran. Arbeiten entstehen mit „Zur Abgabe speichern“.</translation>
    </message>
    <message>
        <source>This is not a project.</source>
        <translation>Das ist kein Projekt.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>It has more than %1 rows. Save a shorter part of it.</source>
        <translation>Die Tabelle hat mehr als %1 Zeilen. Speichere einen kürzeren Teil davon.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB. Save a shorter part of it.</source>
        <translation>Die Tabelle ist größer als %1 MB. Speichere einen kürzeren Teil davon.</translation>
    </message>
    <message>
        <source>It is a spreadsheet&apos;s own file. Open it there, and save it as CSV.</source>
        <translation>Das ist die eigene Datei eines Tabellenprogramms. Öffne sie dort und speichere sie als CSV.</translation>
    </message>
</context>
<context>
    <name>TeacherPassword</name>
    <message>
        <source>Teacher&apos;s Password</source>
        <translation>Lehrkraft-Passwort</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The two are not the same. Type them again.</source>
        <translation>Die beiden sind nicht gleich. Tippe sie noch einmal.</translation>
    </message>
    <message>
        <source>Where learners share your login, it keeps them from model answers and marks. Leave both empty to have none.</source>
        <translation>Wenn Lernende deine Anmeldung mitnutzen, schützt es Musterlösungen und Punkte vor ihnen. Lass beide Felder leer, wenn du keins willst.</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Neues Passwort</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>The teacher&apos;s commands now ask for it.</source>
        <translation>Die Befehle für Lehrkräfte fragen jetzt danach.</translation>
    </message>
    <message>
        <source>There is no teacher&apos;s password now.</source>
        <translation>Es gibt jetzt kein Lehrkraft-Passwort.</translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation>Das ist nicht das Passwort.</translation>
    </message>
    <message>
        <source>This is for teachers.</source>
        <translation>Das ist für Lehrkräfte.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
</context>
<context>
    <name>TeachersNotes</name>
    <message>
        <source>The marks that you changed for this exercise are damaged, or were kept by a newer Windfall.</source>
        <translation>Die Punkte, die du für diese Übung geändert hast, sind beschädigt oder stammen aus einem neueren Windfall.</translation>
    </message>
</context>
<context>
    <name>Traces</name>
    <message>
        <source>My prediction</source>
        <translation>Meine Vermutung</translation>
    </message>
    <message>
        <source>item number</source>
        <translation>Elementnummer</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
</context>
<context>
    <name>UndoGuide</name>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Done again: %1</source>
        <translation>Wiederhergestellt: %1</translation>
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
        <translation>Pixel</translation>
    </message>
    <message>
        <source>pixels/frame</source>
        <translation>Pixel/Frame</translation>
    </message>
    <message>
        <source>pixels/frame²</source>
        <translation>Pixel/Frame²</translation>
    </message>
    <message>
        <source>pixels/frame³</source>
        <translation>Pixel/Frame³</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>pro Sekunde</translation>
    </message>
    <message>
        <source>per frame</source>
        <translation>pro Frame</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>kg·pixels²/frame²</source>
        <translation>kg·Pixel²/Frame²</translation>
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
        <translation>mit 2 Sekunden Pause am Anfang</translation>
    </message>
    <message>
        <source>with other names for its sprites</source>
        <translation>mit anderen Namen für die Figuren</translation>
    </message>
    <message>
        <source>with a smaller sprite</source>
        <translation>mit einer kleineren Figur</translation>
    </message>
    <message>
        <source>with smaller steps</source>
        <translation>mit kleineren Schritten</translation>
    </message>
    <message>
        <source>with bigger steps</source>
        <translation>mit größeren Schritten</translation>
    </message>
    <message>
        <source>The model answer %1 fails &quot;%2&quot;. %3</source>
        <extracomment>%1 is such as &quot;with a pause first&quot;. %3 is a whole sentence.</extracomment>
        <translation>Die Musterlösung %1 besteht „%2“ nicht. %3</translation>
    </message>
    <message>
        <source>The model answer %1 still gets full marks.</source>
        <translation>Die Musterlösung %1 bekommt immer noch die volle Punktzahl.</translation>
    </message>
    <message>
        <source>Sprite %1</source>
        <translation>Figur %1</translation>
    </message>
    <message>
        <source>without &quot;%1&quot;</source>
        <translation>ohne „%1“</translation>
    </message>
    <message>
        <source>with the sign turned in &quot;%1&quot;</source>
        <translation>mit umgekehrtem Vorzeichen in „%1“</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>%1 was not moving up or down.</source>
        <translation>%1 bewegte sich weder nach oben noch nach unten.</translation>
    </message>
    <message>
        <source>%1 was rising %2 steps a frame.</source>
        <translation>%1 stieg %2 Schritte pro Frame.</translation>
    </message>
    <message>
        <source>%1 was falling %2 steps a frame.</source>
        <translation>%1 fiel %2 Schritte pro Frame.</translation>
    </message>
    <message>
        <source>%1 was not moving sideways.</source>
        <translation>%1 bewegte sich nicht seitwärts.</translation>
    </message>
    <message>
        <source>%1 was moving right %2 steps a frame.</source>
        <translation>%1 bewegte sich %2 Schritte pro Frame nach rechts.</translation>
    </message>
    <message>
        <source>%1 was moving left %2 steps a frame.</source>
        <translation>%1 bewegte sich %2 Schritte pro Frame nach links.</translation>
    </message>
    <message>
        <source>%1 was %3 steps above %2.</source>
        <translation>%1 war %3 Schritte über %2.</translation>
    </message>
    <message>
        <source>%1 was %3 steps below the top of %2.</source>
        <translation>%1 war %3 Schritte unter der Oberkante von %2.</translation>
    </message>
    <message>
        <source>There were %3 steps of room between %1 and %2.</source>
        <translation>Zwischen %1 und %2 waren %3 Schritte Platz.</translation>
    </message>
    <message>
        <source>%1 was %3 steps deep in %2.</source>
        <translation>%1 steckte %3 Schritte tief in %2.</translation>
    </message>
    <message>
        <source>The middles of %1 and %2 were %3 steps apart.</source>
        <translation>Die Mitten von %1 und %2 lagen %3 Schritte auseinander.</translation>
    </message>
    <message>
        <source>Seen from %1, %2 was in direction %3.</source>
        <translation>Von %1 aus gesehen lag %2 in Richtung %3.</translation>
    </message>
    <message>
        <source>The x of %1 changed by %3 in %2 frames.</source>
        <translation>Das x von %1 änderte sich in %2 Frames um %3.</translation>
    </message>
    <message>
        <source>The y of %1 changed by %3 in %2 frames.</source>
        <translation>Das y von %1 änderte sich in %2 Frames um %3.</translation>
    </message>
    <message>
        <source>%1 was touching %2.</source>
        <translation>%1 berührte %2.</translation>
    </message>
    <message>
        <source>%1 was not touching %2.</source>
        <translation>%1 berührte %2 nicht.</translation>
    </message>
    <message>
        <source>%1 said nothing.</source>
        <translation>%1 sagte nichts.</translation>
    </message>
    <message>
        <source>%1 said &quot;%2&quot;.</source>
        <translation>%1 sagte „%2“.</translation>
    </message>
    <message>
        <source>%1 was not there.</source>
        <translation>%1 war nicht da.</translation>
    </message>
    <message>
        <source>The check measured %1, which is too far from %2.</source>
        <translation>Der Test hat %1 gemessen. Das ist zu weit weg von %2.</translation>
    </message>
    <message>
        <source>%1 was at x = %2.</source>
        <translation>%1 war bei x = %2.</translation>
    </message>
    <message>
        <source>%1 was at y = %2.</source>
        <translation>%1 war bei y = %2.</translation>
    </message>
    <message>
        <source>%1 was moving %2 steps a frame.</source>
        <translation>%1 bewegte sich %2 Schritte pro Frame.</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %2 in one frame.</source>
        <translation>Die y-Geschwindigkeit von %1 änderte sich in einem Frame um %2.</translation>
    </message>
    <message>
        <source>%1 pointed in direction %2.</source>
        <translation>%1 zeigte in Richtung %2.</translation>
    </message>
    <message>
        <source>The top of %1 was at y = %2.</source>
        <translation>Die Oberkante von %1 war bei y = %2.</translation>
    </message>
    <message>
        <source>The bottom of %1 was at y = %2.</source>
        <translation>Die Unterkante von %1 war bei y = %2.</translation>
    </message>
    <message>
        <source>The number of clones of %1 was %2.</source>
        <translation>Die Zahl der Klone von %1 war %2.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>The name of a measurement, and its value.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>There is no sprite called &quot;%1&quot;. Give that name to the sprite that the task is about.</source>
        <translation>Es gibt keine Figur namens „%1“. Gib diesen Namen der Figur, um die es in der Aufgabe geht.</translation>
    </message>
    <message>
        <source>A loop that runs without screen refresh never ends, or takes far too long. Make sure that it can stop.</source>
        <translation>Eine Schleife ohne Bildschirmaktualisierung endet nie oder braucht viel zu lange. Sorge dafür, dass sie aufhören kann.</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; did not finish.</source>
        <translation>Der Test „%1“ wurde nicht fertig.</translation>
    </message>
    <message>
        <source>The project took too long to run. Look for a loop that never ends.</source>
        <translation>Das Projekt lief zu lange. Suche eine Schleife, die nie endet.</translation>
    </message>
    <message>
        <source>The project used too much memory. Look for a list or a text that grows for ever.</source>
        <translation>Das Projekt brauchte zu viel Speicher. Suche eine Liste oder einen Text, der ewig wächst.</translation>
    </message>
    <message>
        <source>Windfall could not finish checking this project.</source>
        <translation>Windfall konnte dieses Projekt nicht zu Ende prüfen.</translation>
    </message>
    <message>
        <source>That was not so in frame %1.</source>
        <translation>In Frame %1 war das nicht so.</translation>
    </message>
    <message>
        <source>%1 was hidden, so nobody could watch it.</source>
        <translation>%1 war versteckt, darum konnte niemand zusehen.</translation>
    </message>
    <message>
        <source>The check put %1 in a new place, and held it there.</source>
        <translation>Der Test setzte %1 an einen neuen Ort und hielt die Figur dort fest.</translation>
    </message>
    <message>
        <source>While the check waited, that number was between %1 and %2.</source>
        <extracomment>It follows the sentence about one measurement.</extracomment>
        <translation>Während der Test wartete, lag diese Zahl zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>Before that, %1 fell up to %2 steps a frame.</source>
        <translation>Davor fiel %1 bis zu %2 Schritte pro Frame.</translation>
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
        <translation>x-Geschwindigkeit</translation>
    </message>
    <message>
        <source>y velocity</source>
        <translation>y-Geschwindigkeit</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>x acceleration</source>
        <translation>x-Beschleunigung</translation>
    </message>
    <message>
        <source>y acceleration</source>
        <translation>y-Beschleunigung</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. Begin with a sprite&apos;s name and a dot, as in Player.y. This project has %2.</source>
        <translation>„%1“ lässt sich nicht beobachten. Beginne mit dem Namen einer Figur und einem Punkt, wie in Player.y. Dieses Projekt hat %2.</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. This project has no variables for all sprites.</source>
        <translation>„%1“ lässt sich nicht beobachten. Dieses Projekt hat keine Variablen für alle Figuren.</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. After &quot;%2.&quot; you can write %3.</source>
        <translation>„%1“ lässt sich nicht beobachten. Nach „%2.“ kannst du %3 schreiben.</translation>
    </message>
    <message>
        <source>%1 (clone %2)</source>
        <translation>%1 (Klon %2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A sprite&apos;s name, then one of its variables or something measured from it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation>Bewegungsenergie</translation>
    </message>
    <message>
        <source>potential energy</source>
        <translation>Lageenergie</translation>
    </message>
    <message>
        <source>total energy</source>
        <translation>Gesamtenergie</translation>
    </message>
    <message>
        <source>distance to %1</source>
        <translation>Entfernung von %1</translation>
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
        <translation>Die Skripte zum Anfangen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>%1 (needed for any marks)</source>
        <translation>%1 (sonst keine Punkte)</translation>
    </message>
    <message>
        <source>%1 (marks: %2)</source>
        <translation>%1 (Punkte: %2)</translation>
    </message>
    <message>
        <source>What is checked</source>
        <translation>Was geprüft wird</translation>
    </message>
    <message>
        <source>A model answer</source>
        <translation>Eine Musterlösung</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Is it real?</source>
        <translation>Ist das echt?</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>Probiere das</translation>
    </message>
    <message>
        <source>The scripts</source>
        <translation>Die Skripte</translation>
    </message>
    <message>
        <source>The teacher&apos;s copy, with answers</source>
        <translation>Die Lehrkraft-Kopie, mit Lösungen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>Die Bühne</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>About %1 minutes.</source>
        <translation>Etwa %1 Minuten.</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Typische Fehler</translation>
    </message>
    <message>
        <source>Why do you think so?</source>
        <translation>Warum denkst du das?</translation>
    </message>
    <message>
        <source>What did you find?</source>
        <translation>Was hast du herausgefunden?</translation>
    </message>
</context>
<context>
    <name>windfall::AdviceBar</name>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parabel</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Progress of the experiment</source>
        <translation>Fortschritt des Experiments</translation>
    </message>
    <message>
        <source>Fit the closest straight line</source>
        <translation>Die Gerade finden, die am besten passt</translation>
    </message>
    <message>
        <source>Fit the closest parabola</source>
        <translation>Die Parabel finden, die am besten passt</translation>
    </message>
</context>
<context>
    <name>windfall::AnswerBox</name>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Send the answer</source>
        <translation>Antwort senden</translation>
    </message>
</context>
<context>
    <name>windfall::AssetList</name>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>Ins Lager legen</translation>
    </message>
</context>
<context>
    <name>windfall::AuthorBar</name>
    <message>
        <source>Starter</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>Musterlösung</translation>
    </message>
    <message>
        <source>Try the checks</source>
        <translation>Tests starten</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Austeilen…</translation>
    </message>
    <message>
        <source>Edit the project that learners begin with</source>
        <translation>Das Projekt bearbeiten, mit dem die Lernenden anfangen</translation>
    </message>
    <message>
        <source>Edit your own solution, which learners never get</source>
        <translation>Deine eigene Lösung bearbeiten, die die Lernenden nie bekommen</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Instructions…</source>
        <translation>Anleitung…</translation>
    </message>
    <message>
        <source>Expected: %1. What happened: %2</source>
        <translation>Erwartet: %1. Passiert ist: %2</translation>
    </message>
    <message>
        <source>Out of %1, the model answer gets %2 and the starter gets %3.</source>
        <translation>Von %1 Punkten bekommt die Musterlösung %2 und die Vorlage %3.</translation>
    </message>
    <message>
        <source>Hand it out as it is?</source>
        <translation>So austeilen, wie sie ist?</translation>
    </message>
    <message>
        <source>Hand Out Anyway</source>
        <translation>Trotzdem austeilen</translation>
    </message>
    <message>
        <source>That is your own copy, with the model answer. Choose another name.</source>
        <translation>Das ist deine eigene Kopie mit der Musterlösung. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Give &quot;%1&quot; to your learners. It has no model answer.</source>
        <translation>Gib „%1“ deinen Lernenden. Die Datei enthält keine Musterlösung.</translation>
    </message>
    <message>
        <source>The exercise is not saved</source>
        <translation>Die Übung ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Save the Copy for Learners</source>
        <translation>Kopie für Lernende speichern</translation>
    </message>
    <message>
        <source>The model answer passes &quot;%1&quot;.</source>
        <translation>Die Musterlösung besteht „%1“.</translation>
    </message>
    <message>
        <source>The starter passes &quot;%1&quot;.</source>
        <translation>Die Vorlage besteht „%1“.</translation>
    </message>
    <message>
        <source>The model answer misses &quot;%1&quot;.</source>
        <translation>Die Musterlösung besteht „%1“ nicht.</translation>
    </message>
    <message>
        <source>The starter misses &quot;%1&quot;.</source>
        <translation>Die Vorlage besteht „%1“ nicht.</translation>
    </message>
    <message>
        <source>Changed copies of the model answer that were marked rightly: %1 of %2.</source>
        <translation>Veränderte Kopien der Musterlösung, die richtig bewertet wurden: %1 von %2.</translation>
    </message>
    <message>
        <source>The model answer: %1</source>
        <translation>Die Musterlösung: %1</translation>
    </message>
    <message>
        <source>What learners read at first: %1</source>
        <translation>Was Lernende zuerst lesen: %1</translation>
    </message>
</context>
<context>
    <name>windfall::BackpackPanel</name>
    <message>
        <source>Backpack</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Backpack: keep things for other projects</source>
        <translation>Lager: Dinge für andere Projekte aufbewahren</translation>
    </message>
    <message>
        <source>It is not in the backpack</source>
        <translation>Es ist nicht im Lager</translation>
    </message>
    <message>
        <source>It is in your backpack. The button above the scripts opens that.</source>
        <translation>Es liegt in deinem Lager. Du öffnest es mit dem Knopf über den Skripten.</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>sprite</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>costume</source>
        <translation>Kostüm</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>This cannot be taken out</source>
        <translation>Das lässt sich nicht herausnehmen</translation>
    </message>
    <message>
        <source>Throw &quot;%1&quot; out of the backpack?</source>
        <translation>„%1“ aus dem Lager werfen?</translation>
    </message>
    <message>
        <source>Undo cannot bring it back. Projects that have it keep it.</source>
        <translation>„Rückgängig“ holt es nicht zurück. Projekte, die es haben, behalten es.</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>Wegwerfen</translation>
    </message>
    <message>
        <source>Add to the Project</source>
        <translation>Zum Projekt hinzufügen</translation>
    </message>
    <message>
        <source>Throw Away…</source>
        <translation>Wegwerfen…</translation>
    </message>
    <message>
        <source>This is your backpack. Drag scripts, sprites, costumes and sounds here, to use them in other projects.</source>
        <translation>Das ist dein Lager. Ziehe Skripte, Figuren, Kostüme und Klänge hierher, um sie in anderen Projekten zu nutzen.</translation>
    </message>
</context>
<context>
    <name>windfall::BlockCommands</name>
    <message>
        <source>Add Blocks</source>
        <translation>Blöcke hinzufügen</translation>
    </message>
    <message>
        <source>Delete Block</source>
        <translation>Block löschen</translation>
    </message>
    <message>
        <source>Cut Blocks</source>
        <translation>Blöcke ausschneiden</translation>
    </message>
    <message>
        <source>Copy Blocks</source>
        <translation>Blöcke kopieren</translation>
    </message>
    <message>
        <source>Paste Blocks</source>
        <translation>Blöcke einfügen</translation>
    </message>
    <message>
        <source>Duplicate Blocks</source>
        <translation>Blöcke duplizieren</translation>
    </message>
    <message>
        <source>Insert Block…</source>
        <translation>Block einsetzen…</translation>
    </message>
    <message>
        <source>Edit Blocks with the Keyboard</source>
        <translation>Blöcke per Tastatur bearbeiten</translation>
    </message>
    <message>
        <source>Clean Up Blocks</source>
        <translation>Blöcke aufräumen</translation>
    </message>
    <message>
        <source>Find Blocks…</source>
        <translation>Blöcke suchen…</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>Gehe zur Definition</translation>
    </message>
    <message>
        <source>List Uses</source>
        <translation>Verwendungen zeigen</translation>
    </message>
    <message>
        <source>What Does This Block Do?</source>
        <translation>Was macht dieser Block?</translation>
    </message>
    <message>
        <source>Zoom In on Blocks</source>
        <translation>Blöcke vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out from Blocks</source>
        <translation>Blöcke verkleinern</translation>
    </message>
    <message>
        <source>Normal Block Size</source>
        <translation>Normale Blockgröße</translation>
    </message>
    <message>
        <source>Show All Scripts</source>
        <translation>Alle Skripte zeigen</translation>
    </message>
    <message>
        <source>First choose a variable, a list, a message or one of your own blocks.</source>
        <translation>Wähle zuerst eine Variable, eine Liste, eine Nachricht oder einen eigenen Block.</translation>
    </message>
    <message>
        <source>Delete Comment</source>
        <translation>Kommentar löschen</translation>
    </message>
    <message>
        <source>Delete all of this sprite&apos;s blocks?</source>
        <translation>Alle Blöcke dieser Figur löschen?</translation>
    </message>
    <message>
        <source>Undo brings them back.</source>
        <translation>„Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Copy All Scripts</source>
        <translation>Alle Skripte kopieren</translation>
    </message>
    <message>
        <source>Add Comment</source>
        <translation>Kommentar hinzufügen</translation>
    </message>
    <message>
        <source>Delete %1 Blocks</source>
        <translation>%1 Blöcke löschen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Edit Comment</source>
        <translation>Kommentar bearbeiten</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save Script as Picture…</source>
        <translation>Skript als Bild speichern…</translation>
    </message>
    <message>
        <source>Switch To</source>
        <translation>Tauschen gegen</translation>
    </message>
    <message>
        <source>Edit Block…</source>
        <translation>Block bearbeiten…</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>Ins Lager legen</translation>
    </message>
</context>
<context>
    <name>windfall::BlockDrag</name>
    <message>
        <source>Move Blocks</source>
        <translation>Blöcke verschieben</translation>
    </message>
    <message>
        <source>Add Blocks</source>
        <translation>Blöcke hinzufügen</translation>
    </message>
</context>
<context>
    <name>windfall::BlockView</name>
    <message>
        <source>inside: %1</source>
        <translation>innerhalb von: %1</translation>
    </message>
    <message>
        <source>else part of: %1</source>
        <translation>sonst-Teil von: %1</translation>
    </message>
    <message>
        <source>empty slot in: %1</source>
        <translation>leeres Feld in: %1</translation>
    </message>
    <message>
        <source>%1, in: %2</source>
        <translation>%1, in: %2</translation>
    </message>
    <message>
        <source>Windfall could not read this line, so it does nothing. %1</source>
        <translation>Windfall konnte diese Zeile nicht lesen, darum tut sie nichts. %1</translation>
    </message>
    <message>
        <source>Windfall does not have this block. It does nothing here, but stays in your project.</source>
        <translation>Windfall hat diesen Block nicht. Er tut hier nichts, bleibt aber in deinem Projekt.</translation>
    </message>
</context>
<context>
    <name>windfall::CategoryStrip</name>
    <message>
        <source>Kinds of blocks</source>
        <translation>Blockarten</translation>
    </message>
    <message>
        <source>Add more blocks</source>
        <translation>Mehr Blöcke hinzufügen</translation>
    </message>
    <message>
        <source>Add Extension</source>
        <translation>Erweiterung hinzufügen</translation>
    </message>
    <message>
        <source>Fold the blocks away, or bring them back</source>
        <translation>Blöcke ein- oder ausklappen</translation>
    </message>
</context>
<context>
    <name>windfall::ChoiceMenu</name>
    <message>
        <source>Type to search</source>
        <translation>Tippe zum Suchen</translation>
    </message>
    <message>
        <source>New message…</source>
        <translation>Neue Nachricht…</translation>
    </message>
</context>
<context>
    <name>windfall::ClassList</name>
    <message>
        <source>The class</source>
        <translation>Die Klasse</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>Andere Dateien</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Nicht erfüllt: %1</translation>
    </message>
    <message>
        <source>Could not be checked</source>
        <translation>Ließ sich nicht prüfen</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>Volle Punktzahl</translation>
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
        <translation>Wähle den Ordner oder die Zip-Datei mit den Projekten deiner Lernenden.</translation>
    </message>
</context>
<context>
    <name>windfall::Classroom</name>
    <message>
        <source>Your earlier work on this exercise is damaged, so you begin again. %1</source>
        <translation>Deine frühere Arbeit an dieser Übung ist beschädigt, darum fängst du neu an. %1</translation>
    </message>
    <message>
        <source>This exercise has no checks. Ask your teacher for a new copy.</source>
        <translation>Diese Übung hat keine Tests. Bitte deine Lehrkraft um eine neue Kopie.</translation>
    </message>
    <message>
        <source>This exercise is open in another window. Carry on there, or close that one first.</source>
        <translation>Diese Übung ist in einem anderen Fenster offen. Mach dort weiter oder schließe es zuerst.</translation>
    </message>
    <message>
        <source>There is no exercise called &quot;%1&quot;.</source>
        <translation>Es gibt keine Übung namens „%1“.</translation>
    </message>
    <message>
        <source>Its exercise could not be opened, so it cannot be checked here.</source>
        <translation>Die Übung dazu ließ sich nicht öffnen, darum kann hier nichts geprüft werden.</translation>
    </message>
</context>
<context>
    <name>windfall::ClassroomController</name>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Exercises…</source>
        <translation>Übungen…</translation>
    </message>
    <message>
        <source>Open an Exercise…</source>
        <translation>Übung öffnen…</translation>
    </message>
    <message>
        <source>Check My Work</source>
        <translation>Arbeit prüfen</translation>
    </message>
    <message>
        <source>Save to Hand In…</source>
        <translation>Zur Abgabe speichern…</translation>
    </message>
    <message>
        <source>Start This Exercise Again…</source>
        <translation>Übung neu beginnen…</translation>
    </message>
    <message>
        <source>Make an Exercise from This Project</source>
        <translation>Übung aus diesem Projekt machen</translation>
    </message>
    <message>
        <source>Mark a Class…</source>
        <translation>Klasse bewerten…</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>This is the check&apos;s own run. The green flag brings yours back.</source>
        <translation>Das ist der Lauf des Tests. Die grüne Flagge holt deinen zurück.</translation>
    </message>
    <message>
        <source>Your work is not being kept</source>
        <translation>Deine Arbeit wird nicht aufbewahrt</translation>
    </message>
    <message>
        <source>Open an Exercise</source>
        <translation>Übung öffnen</translation>
    </message>
    <message>
        <source>Start this exercise again?</source>
        <translation>Diese Übung neu beginnen?</translation>
    </message>
    <message>
        <source>Your blocks for it will be thrown away.</source>
        <translation>Deine Blöcke dafür werden weggeworfen.</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>&quot;Mark a Class&quot; in the Classroom menu brings the marks back.</source>
        <translation>„Klasse bewerten“ im Menü „Klasse“ holt die Punkte zurück.</translation>
    </message>
    <message>
        <source>Change Who Is Working…</source>
        <translation>Person wechseln…</translation>
    </message>
    <message>
        <source>Adapt a Bundled Exercise…</source>
        <translation>Mitgelieferte Übung anpassen…</translation>
    </message>
    <message>
        <source>Teacher&apos;s Restore Points…</source>
        <translation>Lehrkraft-Sicherungen…</translation>
    </message>
    <message>
        <source>Teacher&apos;s Password…</source>
        <translation>Lehrkraft-Passwort…</translation>
    </message>
    <message>
        <source>%1 is working here. Click to change that.</source>
        <translation>Hier arbeitet %1. Klicke, um das zu ändern.</translation>
    </message>
    <message>
        <source>Save a Worksheet…</source>
        <translation>Arbeitsblatt speichern…</translation>
    </message>
    <message>
        <source>Save a Worksheet with Answers…</source>
        <translation>Arbeitsblatt mit Lösungen speichern…</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>Arbeitsblatt speichern</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
    <message>
        <source>%1, with answers</source>
        <translation>%1, mit Lösungen</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. Open it in a browser to print it.</source>
        <translation>„%1“ gespeichert. Öffne die Datei zum Drucken im Browser.</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
</context>
<context>
    <name>windfall::CoachPanel</name>
    <message>
        <source>What went wrong?</source>
        <translation>Was ging schief?</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Neu suchen</translation>
    </message>
    <message>
        <source>Open the lab at the frame that went wrong</source>
        <translation>Das Labor bei dem Frame öffnen, in dem es schiefging</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The coach ran your project and found none of the mistakes that it knows. If something still looks wrong, open the Lab and go through it frame by frame.</source>
        <translation>Der Coach hat dein Projekt laufen lassen und keinen Fehler gefunden, den er kennt. Wenn noch etwas falsch aussieht, öffne das Labor und gehe es Frame für Frame durch.</translation>
    </message>
    <message>
        <source>Next (%1 of %2)</source>
        <translation>Weiter (%1 von %2)</translation>
    </message>
</context>
<context>
    <name>windfall::CodeEditor</name>
    <message>
        <source>Blocks to Choose From</source>
        <translation>Blockpalette</translation>
    </message>
    <message>
        <source>Width of the blocks to choose from</source>
        <translation>Breite der Blockpalette</translation>
    </message>
</context>
<context>
    <name>windfall::ColourPicker</name>
    <message>
        <source>No colour</source>
        <translation>Keine Farbe</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
</context>
<context>
    <name>windfall::ColumnDialog</name>
    <message>
        <source>Import List</source>
        <translation>Liste importieren</translation>
    </message>
    <message>
        <source>Between the cells are</source>
        <translation>Zwischen den Zellen stehen</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabulatoren</translation>
    </message>
    <message>
        <source>Semicolons ( ; )</source>
        <translation>Semikolons ( ; )</translation>
    </message>
    <message>
        <source>Commas ( , )</source>
        <translation>Kommas ( , )</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Click the column that should go into the list.</source>
        <translation>Klicke auf die Spalte, die in die Liste soll.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Each whole line becomes an item</source>
        <translation>Jede ganze Zeile wird ein Element</translation>
    </message>
</context>
<context>
    <name>windfall::CommentLayer</name>
    <message>
        <source>Delete Comment</source>
        <translation>Kommentar löschen</translation>
    </message>
    <message>
        <source>Resize Comment</source>
        <translation>Kommentargröße ändern</translation>
    </message>
    <message>
        <source>Move Comment</source>
        <translation>Kommentar verschieben</translation>
    </message>
    <message>
        <source>Fold Comment</source>
        <translation>Kommentar einklappen</translation>
    </message>
    <message>
        <source>Unfold Comment</source>
        <translation>Kommentar ausklappen</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>Schreibe eine Notiz…</translation>
    </message>
    <message>
        <source>Edit Comment</source>
        <translation>Kommentar bearbeiten</translation>
    </message>
</context>
<context>
    <name>windfall::CostumesTab</name>
    <message>
        <source>Costumes</source>
        <translation>Kostüme</translation>
    </message>
    <message>
        <source>Choose from the library…</source>
        <translation>Aus der Bibliothek…</translation>
    </message>
    <message>
        <source>Paint a new one</source>
        <translation>Neu malen</translation>
    </message>
    <message>
        <source>Import a picture…</source>
        <translation>Bild importieren…</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>Bild einfügen</translation>
    </message>
    <message>
        <source>Import a picture</source>
        <translation>Bild importieren</translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy one first.</source>
        <translation>Es gibt kein Bild zum Einfügen. Kopiere zuerst eins.</translation>
    </message>
    <message>
        <source>Could not add the picture</source>
        <translation>Das Bild ließ sich nicht hinzufügen</translation>
    </message>
    <message>
        <source>backdrop%1</source>
        <translation>Bühnenbild%1</translation>
    </message>
    <message>
        <source>costume%1</source>
        <translation>Kostüm%1</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Überraschung</translation>
    </message>
</context>
<context>
    <name>windfall::CourseCard</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Du bist hier</translation>
    </message>
    <message>
        <source>You are here: %1</source>
        <translation>Du bist hier: %1</translation>
    </message>
</context>
<context>
    <name>windfall::CustomBlockDialog</name>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>block name</source>
        <translation>Blockname</translation>
    </message>
    <message>
        <source>Run without screen refresh</source>
        <translation>Ohne Bildschirmaktualisierung laufen lassen</translation>
    </message>
    <message>
        <source>Edit Block</source>
        <translation>Block bearbeiten</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>Neuer Block</translation>
    </message>
    <message>
        <source>The block does all its work at once, without drawing the stage in between.</source>
        <translation>Der Block erledigt alles auf einmal, ohne zwischendurch die Bühne zu zeichnen.</translation>
    </message>
    <message>
        <source>Add an input
number or text</source>
        <translation>Neue Eingabe
Zahl oder Text</translation>
    </message>
    <message>
        <source>number or text</source>
        <translation>Zahl oder Text</translation>
    </message>
    <message>
        <source>Add an input
true or false</source>
        <translation>Neue Eingabe
wahr oder falsch</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>Wahrheitswert</translation>
    </message>
    <message>
        <source>Add a label
more words</source>
        <translation>Neue Beschriftung
mehr Wörter</translation>
    </message>
    <message>
        <source>label text</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Give your block a name.</source>
        <translation>Gib deinem Block einen Namen.</translation>
    </message>
    <message>
        <source>This sprite already has a block like that. Choose another name.</source>
        <translation>Diese Figur hat schon so einen Block. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Give every input a name.</source>
        <translation>Gib jeder Eingabe einen Namen.</translation>
    </message>
    <message>
        <source>Two inputs are called “%1”. Give each its own name.</source>
        <translation>Zwei Eingaben heißen „%1“. Gib jeder einen eigenen Namen.</translation>
    </message>
</context>
<context>
    <name>windfall::Deliveries</name>
    <message>
        <source>Copy Costume</source>
        <translation>Kostüm kopieren</translation>
    </message>
    <message>
        <source>Copy Sound</source>
        <translation>Klang kopieren</translation>
    </message>
</context>
<context>
    <name>windfall::Document</name>
    <message>
        <source>Move Sprite</source>
        <translation>Figur verschieben</translation>
    </message>
</context>
<context>
    <name>windfall::Draft</name>
    <message>
        <source>It works</source>
        <translation>Es klappt</translation>
    </message>
    <message>
        <source>Try a loop.</source>
        <translation>Probiere eine Schleife.</translation>
    </message>
    <message>
        <source>Add Checks</source>
        <translation>Tests hinzufügen</translation>
    </message>
    <message>
        <source>Save the Teacher&apos;s Copy</source>
        <translation>Lehrkraft-Kopie speichern</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>%1 (teacher)</source>
        <translation>%1 (Lehrkraft)</translation>
    </message>
    <message>
        <source>These blocks</source>
        <translation>Diese Blöcke</translation>
    </message>
</context>
<context>
    <name>windfall::ExerciseList</name>
    <message>
        <source>Exercises</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Open one from your teacher…</source>
        <translation>Übung deiner Lehrkraft öffnen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 of %2 done. Your work is kept as you go.</source>
        <translation>%1 von %2 geschafft. Deine Arbeit wird laufend aufbewahrt.</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>Von deiner Lehrkraft</translation>
    </message>
    <message>
        <source>Adapt an Exercise</source>
        <translation>Übung anpassen</translation>
    </message>
    <message>
        <source>You get a copy to change, with its model answer and checks.</source>
        <translation>Du bekommst eine Kopie zum Ändern, mit Musterlösung und Tests.</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lektion %1: %2</translation>
    </message>
</context>
<context>
    <name>windfall::ExtensionDialog</name>
    <message>
        <source>Let sprites draw lines and leave stamps.</source>
        <translation>Lass Figuren Linien ziehen und Abdrücke hinterlassen.</translation>
    </message>
    <message>
        <source>Play notes and drums.</source>
        <translation>Spiele Töne und Trommeln.</translation>
    </message>
    <message>
        <source>Turn things around you into keys.</source>
        <translation>Mach Dinge um dich herum zu Tasten.</translation>
    </message>
    <message>
        <source>Add More Blocks</source>
        <translation>Mehr Blöcke hinzufügen</translation>
    </message>
    <message>
        <source>Which blocks would you like to add?</source>
        <translation>Welche Blöcke möchtest du hinzufügen?</translation>
    </message>
</context>
<context>
    <name>windfall::FileCommands</name>
    <message>
        <source>Open a Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>The project could not be opened</source>
        <translation>Das Projekt ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>Als „%1“ gespeichert</translation>
    </message>
    <message>
        <source>The project is not saved</source>
        <translation>Das Projekt ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Your work is still open here.</source>
        <translation>Deine Arbeit ist hier noch offen.</translation>
    </message>
    <message>
        <source>Save a Picture of the Stage</source>
        <translation>Bild der Bühne speichern</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>Änderungen speichern?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that will be lost if you do not save them.</source>
        <translation>„%1“ hat Änderungen, die verloren gehen, wenn du sie nicht speicherst.</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>Projects and exercises</source>
        <translation>Projekte und Übungen</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei hat sich geändert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that are not in this work, perhaps from another window. If you replace it, they will be lost.</source>
        <translation>„%1“ hat Änderungen, die in dieser Arbeit fehlen, vielleicht aus einem anderen Fenster. Wenn du die Datei ersetzt, gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save as a New File…</source>
        <translation>Als neue Datei speichern…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Your work is kept, but &quot;%1&quot;, the file to hand in, does not have your latest changes.</source>
        <translation>Deine Arbeit ist aufbewahrt, aber in „%1“, der Datei zum Abgeben, fehlen deine letzten Änderungen.</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;. It opens in Scratch too.</source>
        <translation>Als „%1“ gespeichert. Die Datei lässt sich auch in Scratch öffnen.</translation>
    </message>
</context>
<context>
    <name>windfall::FindBar</name>
    <message>
        <source>Find blocks in all sprites</source>
        <translation>Blöcke in allen Figuren suchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
</context>
<context>
    <name>windfall::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Back to My Project</source>
        <translation>Zurück zum Projekt</translation>
    </message>
    <message>
        <source>Welcome to Windfall!</source>
        <translation>Willkommen bei Windfall!</translation>
    </message>
    <message>
        <source>Snap blocks together and find out how things fall, bounce and orbit. Start with an example!</source>
        <translation>Stecke Blöcke zusammen und finde heraus, wie Dinge fallen, hüpfen und kreisen. Fang mit einem Beispiel an!</translation>
    </message>
    <message>
        <source>Carry on with</source>
        <translation>Weiter mit</translation>
    </message>
</context>
<context>
    <name>windfall::GifCommands</name>
    <message>
        <source>Record a GIF</source>
        <translation>GIF aufnehmen</translation>
    </message>
    <message>
        <source>Make a GIF of What Just Happened…</source>
        <translation>GIF vom letzten Moment machen…</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Aufnahme stoppen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Click the green flag, and try again.</source>
        <translation>Es ist noch nichts passiert. Klicke auf die grüne Flagge und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Recording. Play now, then click the button that counts the seconds.</source>
        <translation>Aufnahme läuft. Spiel jetzt und klick dann auf den Knopf, der die Sekunden zählt.</translation>
    </message>
</context>
<context>
    <name>windfall::GifDialog</name>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>A GIF of the Stage</source>
        <translation>Ein GIF der Bühne</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Making it… %1%</source>
        <translation>Wird erstellt… %1%</translation>
    </message>
    <message>
        <source>Save the GIF</source>
        <translation>GIF speichern</translation>
    </message>
    <message>
        <source>Moving pictures</source>
        <translation>Bewegte Bilder</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. It plays in any browser.</source>
        <translation>„%1“ gespeichert. Das GIF läuft in jedem Browser.</translation>
    </message>
</context>
<context>
    <name>windfall::InstructionsDialog</name>
    <message>
        <source>Instructions</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>The task in one sentence</source>
        <translation>Die Aufgabe in einem Satz</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Learners who use Windfall in this language read these. Where one is empty, they read yours.</source>
        <translation>Das lesen Lernende, die Windfall in dieser Sprache nutzen. Wo ein Feld leer ist, lesen sie deinen Text.</translation>
    </message>
    <message>
        <source>For Teachers</source>
        <translation>Für Lehrkräfte</translation>
    </message>
    <message>
        <source>These are printed on the worksheet with answers. The copy for learners does not have them.</source>
        <translation>Das steht auf dem Arbeitsblatt mit Lösungen. In der Kopie für Lernende fehlt es.</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Typische Fehler</translation>
    </message>
    <message>
        <source>Minutes that it takes</source>
        <translation>Dauer in Minuten</translation>
    </message>
</context>
<context>
    <name>windfall::KeyPad</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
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
        <translation>Lauf %1</translation>
    </message>
</context>
<context>
    <name>windfall::LabController</name>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Lab: stop time, go back, and plot how things move</source>
        <translation>Labor: Zeit anhalten, zurückgehen und Bewegungen im Diagramm sehen</translation>
    </message>
    <message>
        <source>Plot it</source>
        <translation>Als Diagramm</translation>
    </message>
    <message>
        <source>Open the lab with the plot that says most about this example</source>
        <translation>Das Labor mit dem Diagramm öffnen, das am meisten über dieses Beispiel verrät</translation>
    </message>
    <message>
        <source>Something that this plot shows is gone or has another name.</source>
        <translation>Etwas aus diesem Diagramm ist weg oder heißt jetzt anders.</translation>
    </message>
    <message>
        <source>Time is stopped. Click the play button under the stage to go on.</source>
        <translation>Die Zeit steht. Klicke auf den Abspielknopf unter der Bühne, dann geht es weiter.</translation>
    </message>
</context>
<context>
    <name>windfall::LabPanel</name>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Choose what to plot</source>
        <translation>Wählen, was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Show a dot on the stage for each frame</source>
        <translation>Für jeden Frame einen Punkt auf der Bühne zeigen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Show velocity and acceleration on the stage</source>
        <translation>Geschwindigkeit und Beschleunigung auf der Bühne zeigen</translation>
    </message>
    <message>
        <source>Show more time</source>
        <translation>Mehr Zeit zeigen</translation>
    </message>
    <message>
        <source>Show less time</source>
        <translation>Weniger Zeit zeigen</translation>
    </message>
    <message>
        <source>Close the lab</source>
        <translation>Labor schließen</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Measure in metres and seconds, not in pixels and frames</source>
        <translation>In Metern und Sekunden messen statt in Pixeln und Frames</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Go back to the plot against time</source>
        <translation>Zurück zum Zeitdiagramm</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Predict, experiment, compare with real data, and save</source>
        <translation>Vermuten, experimentieren, mit Messdaten vergleichen und speichern</translation>
    </message>
</context>
<context>
    <name>windfall::LearnerCommands</name>
    <message>
        <source>The exercises are still there without a name</source>
        <translation>Die Übungen sind noch ohne Namen da</translation>
    </message>
</context>
<context>
    <name>windfall::Lesson</name>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
</context>
<context>
    <name>windfall::LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Save to hand in…</source>
        <translation>Zur Abgabe speichern…</translation>
    </message>
    <message>
        <source>More exercises</source>
        <translation>Mehr Übungen</translation>
    </message>
    <message>
        <source>Open the lab at the frame that went wrong</source>
        <translation>Das Labor bei dem Frame öffnen, in dem es schiefging</translation>
    </message>
    <message>
        <source>You have changed your work. Check it again first.</source>
        <translation>Du hast deine Arbeit geändert. Prüfe sie zuerst noch einmal.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Check my work</source>
        <translation>Arbeit prüfen</translation>
    </message>
    <message>
        <source>Well done! %1 out of %1</source>
        <translation>Gut gemacht! %1 von %1</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <translation>Bestanden: %1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>Noch nicht: %1</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>This part works.</source>
        <translation>Dieser Teil klappt.</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>Erwartet:</translation>
    </message>
    <message>
        <source>What happened:</source>
        <translation>Passiert ist:</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Tipp:</translation>
    </message>
    <message>
        <source>No marks count until this works.</source>
        <translation>Punkte zählen erst, wenn das klappt.</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Likely cause:</source>
        <translation>Vermutliche Ursache:</translation>
    </message>
</context>
<context>
    <name>windfall::LibraryDialog</name>
    <message>
        <source>Nothing has that name. Try another word.</source>
        <translation>Nichts heißt so. Probiere ein anderes Wort.</translation>
    </message>
    <message>
        <source>Choose a sprite</source>
        <translation>Figur wählen</translation>
    </message>
    <message>
        <source>Choose a backdrop</source>
        <translation>Bühnenbild wählen</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>Klang wählen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>windfall::ListMonitor</name>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>Resize List</source>
        <translation>Listengröße ändern</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import List</source>
        <translation>Liste importieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Add List Item</source>
        <translation>Element hinzufügen</translation>
    </message>
    <message>
        <source>Delete List Item</source>
        <translation>Element löschen</translation>
    </message>
    <message>
        <source>List item</source>
        <translation>Listenelement</translation>
    </message>
    <message>
        <source>Delete this item</source>
        <translation>Dieses Element löschen</translation>
    </message>
    <message>
        <source>Change List Item</source>
        <translation>Element ändern</translation>
    </message>
</context>
<context>
    <name>windfall::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The manual does not have that word. Try another.</source>
        <translation>Dieses Wort steht nicht im Handbuch. Probiere ein anderes.</translation>
    </message>
</context>
<context>
    <name>windfall::MarkingWindow</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Mark a Class</source>
        <translation>Klasse bewerten</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Mark a zip or files…</source>
        <translation>Zip oder Dateien…</translation>
    </message>
    <message>
        <source>Mark a folder…</source>
        <translation>Ordner bewerten…</translation>
    </message>
    <message>
        <source>Choose What to Mark</source>
        <translation>Abgaben zum Bewerten wählen</translation>
    </message>
    <message>
        <source>Choose the Folder to Mark</source>
        <translation>Ordner zum Bewerten wählen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Choose the Exercise</source>
        <translation>Übung wählen</translation>
    </message>
    <message>
        <source>The exercise could not be opened</source>
        <translation>Die Übung ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>There is nothing to mark</source>
        <translation>Es gibt nichts zu bewerten</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Punkte speichern</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>Als „%1“ gespeichert</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>Abgaben</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Your changes to the marks are not being kept</source>
        <translation>Deine Änderungen an den Punkten werden nicht aufbewahrt</translation>
    </message>
    <message>
        <source>Save the gradebook before you close Windfall.</source>
        <translation>Speichere die Punkteliste, bevor du Windfall schließt.</translation>
    </message>
    <message>
        <source>A list of the class&apos;s names, as CSV. It shows who is missing.</source>
        <translation>Eine Liste mit den Namen der Klasse, als CSV. Sie zeigt, wer fehlt.</translation>
    </message>
    <message>
        <source>Choose the Roster</source>
        <translation>Klassenliste wählen</translation>
    </message>
    <message>
        <source>Choose the exercise, above.</source>
        <translation>Wähle oben die Übung.</translation>
    </message>
    <message>
        <source>Choose the folder with your learners&apos; projects, or drop here the zip from Moodle, Canvas, Teams or Google Classroom.</source>
        <translation>Wähle den Ordner mit den Projekten deiner Lernenden oder ziehe die Zip-Datei aus Moodle, Canvas, Teams oder Google Classroom hierher.</translation>
    </message>
    <message>
        <source>Add a roster if you want to see who is missing.</source>
        <translation>Füge eine Klassenliste hinzu, wenn du sehen willst, wer fehlt.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Lowest mark first</source>
        <translation>Wenigste Punkte zuerst</translation>
    </message>
    <message>
        <source>Grouped by miss</source>
        <translation>Nach Fehlern</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>Neu bewerten</translation>
    </message>
    <message>
        <source>The language of the files&apos; names</source>
        <translation>Die Sprache der Dateinamen</translation>
    </message>
    <message>
        <source>Odd letters in the names? Choose a language</source>
        <translation>Seltsame Zeichen in den Namen? Wähle eine Sprache</translation>
    </message>
    <message>
        <source>Names in Traditional Chinese</source>
        <translation>Namen in traditionellem Chinesisch</translation>
    </message>
    <message>
        <source>Names in Simplified Chinese</source>
        <translation>Namen in vereinfachtem Chinesisch</translation>
    </message>
    <message>
        <source>Names in Japanese</source>
        <translation>Namen auf Japanisch</translation>
    </message>
    <message>
        <source>Names in Korean</source>
        <translation>Namen auf Koreanisch</translation>
    </message>
    <message>
        <source>Names in a western European language</source>
        <translation>Namen in einer westeuropäischen Sprache</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Punkteliste</translation>
    </message>
    <message>
        <source>Save a row for each learner, for a spreadsheet</source>
        <translation>Eine Zeile pro Person speichern, für ein Tabellenprogramm</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Feedback</translation>
    </message>
    <message>
        <source>Save a page for each learner, in a zip</source>
        <translation>Eine Seite pro Person speichern, in einer Zip-Datei</translation>
    </message>
    <message>
        <source>Zips</source>
        <translation>Zip-Dateien</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Save one page with what the checks found in every file</source>
        <translation>Eine Seite mit den Testergebnissen aller Dateien speichern</translation>
    </message>
    <message>
        <source>File list</source>
        <translation>Dateiliste</translation>
    </message>
    <message>
        <source>Save a row for each file, with the marks of the checks</source>
        <translation>Eine Zeile pro Datei speichern, mit den Punkten aus den Tests</translation>
    </message>
    <message>
        <source>The roster could not be opened</source>
        <translation>Die Klassenliste ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>Roster…</source>
        <translation>Klassenliste…</translation>
    </message>
    <message>
        <source>Roster (%1)…</source>
        <translation>Klassenliste (%1)…</translation>
    </message>
    <message>
        <source>Marking file %1 of %2…</source>
        <translation>Bewerte Datei %1 von %2…</translation>
    </message>
    <message>
        <source>Stopped after file %1 of %2.</source>
        <translation>Nach Datei %1 von %2 gestoppt.</translation>
    </message>
    <message>
        <source>Handed in: %1. Full marks: %2. To look at: %3.</source>
        <translation>Abgegeben: %1. Volle Punktzahl: %2. Anzusehen: %3.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Es fehlen: %1.</translation>
    </message>
    <message>
        <source>There is nothing to save</source>
        <translation>Es gibt nichts zu speichern</translation>
    </message>
    <message>
        <source>By learner</source>
        <translation>Nach Namen</translation>
    </message>
</context>
<context>
    <name>windfall::MonitorView</name>
    <message>
        <source>Move Monitor</source>
        <translation>Anzeige verschieben</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verstecken</translation>
    </message>
    <message>
        <source>Hide Monitor</source>
        <translation>Anzeige verstecken</translation>
    </message>
</context>
<context>
    <name>windfall::MoreMenu</name>
    <message>
        <source>Find out</source>
        <translation>Herausfinden</translation>
    </message>
    <message>
        <source>Sketch What You Expect</source>
        <translation>Vermutung skizzieren</translation>
    </message>
    <message>
        <source>Plot Against</source>
        <translation>Waagerechte Achse</translation>
    </message>
    <message>
        <source>Experiment…</source>
        <translation>Experiment…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Keep This Run</source>
        <translation>Lauf behalten</translation>
    </message>
    <message>
        <source>The lab keeps %1 runs. Remove one first.</source>
        <translation>Das Labor behält %1 Läufe. Entferne zuerst einen.</translation>
    </message>
    <message>
        <source>Start Kept Runs at the Same Place</source>
        <translation>Behaltene Läufe am selben Ort starten</translation>
    </message>
    <message>
        <source>Open Real Data…</source>
        <translation>Messdaten öffnen…</translation>
    </message>
    <message>
        <source>Paste Real Data</source>
        <translation>Messdaten einfügen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Lab Report…</source>
        <translation>Laborbericht…</translation>
    </message>
    <message>
        <source>Picture (PNG)…</source>
        <translation>Bild (PNG)…</translation>
    </message>
    <message>
        <source>Table for a Spreadsheet (CSV)…</source>
        <translation>Tabelle (CSV)…</translation>
    </message>
</context>
<context>
    <name>windfall::NameDialog</name>
    <message>
        <source>For all sprites</source>
        <translation>Für alle Figuren</translation>
    </message>
    <message>
        <source>For this sprite only</source>
        <translation>Nur für diese Figur</translation>
    </message>
</context>
<context>
    <name>windfall::NotesPanel</name>
    <message>
        <source>Close the notes</source>
        <translation>Notizen schließen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>Probiere das</translation>
    </message>
    <message>
        <source>Is it real?</source>
        <translation>Ist das echt?</translation>
    </message>
    <message>
        <source>What is true to nature in this method, what is a trick, and when to use it</source>
        <translation>Was an dieser Methode wie in der Natur ist, was ein Trick ist und wann sie passt</translation>
    </message>
    <message>
        <source>True to nature</source>
        <translation>Wie in der Natur</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>Der Trick</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>Wann sie passt</translation>
    </message>
    <message>
        <source>Back to the notes</source>
        <translation>Zurück zu den Notizen</translation>
    </message>
</context>
<context>
    <name>windfall::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>Meldung schließen</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… und %1 weitere.</translation>
    </message>
</context>
<context>
    <name>windfall::PaletteView</name>
    <message>
        <source>Blocks to choose from</source>
        <translation>Blockpalette</translation>
    </message>
    <message>
        <source>Show on the stage</source>
        <translation>Auf der Bühne zeigen</translation>
    </message>
    <message>
        <source>Show on Stage</source>
        <translation>Auf der Bühne zeigen</translation>
    </message>
    <message>
        <source>Hide from Stage</source>
        <translation>Auf der Bühne verstecken</translation>
    </message>
</context>
<context>
    <name>windfall::PlotLegend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Stop plotting %1</source>
        <translation>%1 aus dem Diagramm nehmen</translation>
    </message>
    <message>
        <source>Keep this run to compare others with</source>
        <translation>Diesen Lauf zum Vergleichen behalten</translation>
    </message>
    <message>
        <source>Name of the run</source>
        <translation>Name des Laufs</translation>
    </message>
    <message>
        <source>%1. Click to rename it.</source>
        <translation>%1. Klicke zum Umbenennen.</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>Undo cannot bring it back.</source>
        <translation>„Rückgängig“ holt das nicht zurück.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>The lab keeps %1 runs. Remove one first.</source>
        <translation>Das Labor behält %1 Läufe. Entferne zuerst einen.</translation>
    </message>
    <message>
        <source>Change the sketch</source>
        <translation>Skizze ändern</translation>
    </message>
    <message>
        <source>Move the dots by dragging</source>
        <translation>Die Punkte durch Ziehen verschieben</translation>
    </message>
    <message>
        <source>Show the table, and choose its columns</source>
        <translation>Die Tabelle zeigen und ihre Spalten wählen</translation>
    </message>
    <message>
        <source>Run the experiment</source>
        <translation>Experiment starten</translation>
    </message>
    <message>
        <source>Change the experiment</source>
        <translation>Experiment ändern</translation>
    </message>
    <message>
        <source>Set the mass and the gravity</source>
        <translation>Masse und Schwerkraft festlegen</translation>
    </message>
</context>
<context>
    <name>windfall::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Click Plot to choose what to show.</source>
        <translation>Klicke auf „Diagramm“ und wähle, was es zeigen soll.</translation>
    </message>
    <message>
        <source>Click a sprite in the list or on the stage, or a variable, to plot it.</source>
        <translation>Klick eine Figur in der Liste oder auf der Bühne an, oder eine Variable, für ihr Diagramm.</translation>
    </message>
</context>
<context>
    <name>windfall::ProjectNotices</name>
    <message>
        <source>Things to know about this project</source>
        <translation>Wissenswertes zu diesem Projekt</translation>
    </message>
    <message>
        <source>Something went wrong in a script</source>
        <translation>In einem Skript ist etwas schiefgegangen</translation>
    </message>
</context>
<context>
    <name>windfall::QuickInsert</name>
    <message>
        <source>Add Blocks</source>
        <translation>Blöcke hinzufügen</translation>
    </message>
    <message>
        <source>Type a block&apos;s name, such as “move 20”</source>
        <translation>Tippe einen Blocknamen, etwa „gehe 20“</translation>
    </message>
    <message>
        <source>No block has that name.</source>
        <translation>Kein Block heißt so.</translation>
    </message>
</context>
<context>
    <name>windfall::ReadingBand</name>
    <message>
        <source>Height of the notes or the task</source>
        <translation>Höhe der Notizen oder der Aufgabe</translation>
    </message>
</context>
<context>
    <name>windfall::RecordDialog</name>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Record a sound</source>
        <translation>Klang aufnehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Record again</source>
        <translation>Neu aufnehmen</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Aufnahme läuft…</translation>
    </message>
    <message>
        <source>To keep only a part, drag across the wave.</source>
        <translation>Ziehe über die Welle, um nur einen Teil zu behalten.</translation>
    </message>
    <message>
        <source>Press Record, and then make your sound.</source>
        <translation>Drücke „Aufnehmen“ und mach dann deinen Klang.</translation>
    </message>
    <message>
        <source>Recording… %1</source>
        <translation>Aufnahme läuft… %1</translation>
    </message>
    <message>
        <source>The microphone is not working. Check that it is plugged in and switched on, and try again.</source>
        <translation>Das Mikrofon geht nicht. Prüfe, ob es angeschlossen und eingeschaltet ist, und versuche es noch einmal.</translation>
    </message>
</context>
<context>
    <name>windfall::RestoreCommands</name>
    <message>
        <source>Restore points are not being kept</source>
        <translation>Es werden keine Sicherungen angelegt</translation>
    </message>
    <message>
        <source>Your work is still open here. Save it often, with Ctrl+S.</source>
        <translation>Deine Arbeit ist hier noch offen. Speichere sie oft mit Ctrl+S.</translation>
    </message>
    <message>
        <source>Your work is safe</source>
        <translation>Deine Arbeit ist gerettet</translation>
    </message>
    <message>
        <source>Windfall closed before &quot;%1&quot; was saved, but it kept a copy (%2).

You can also find it later, under File &gt; Restore Points.</source>
        <translation>Windfall wurde beendet, bevor „%1“ gespeichert war, hat aber eine Kopie behalten (%2).

Du findest sie auch später unter Datei &gt; Sicherungen.</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Your work is back. Save it to keep it.</source>
        <translation>Deine Arbeit ist wieder da. Speichere sie, um sie zu behalten.</translation>
    </message>
    <message>
        <source>The restore point could not be opened</source>
        <translation>Die Sicherung ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>Try an older one, under File &gt; Restore Points.</source>
        <translation>Probiere eine ältere unter Datei &gt; Sicherungen.</translation>
    </message>
    <message>
        <source>Windfall closed before a teacher saved the exercise &quot;%1&quot;, but it kept a copy (%2).

The teacher can also find it later, under Classroom &gt; Teacher&apos;s Restore Points.</source>
        <extracomment>%2 is a time such as &quot;Today, 14:05&quot;.</extracomment>
        <translation>Windfall wurde beendet, bevor eine Lehrkraft die Übung „%1“ gespeichert hat, hat aber eine Kopie behalten (%2).

Die Lehrkraft findet sie auch später unter Klasse &gt; Lehrkraft-Sicherungen.</translation>
    </message>
    <message>
        <source>A teacher&apos;s work is safe</source>
        <translation>Die Arbeit einer Lehrkraft ist gerettet</translation>
    </message>
    <message>
        <source>I Am the Teacher</source>
        <translation>Ich bin die Lehrkraft</translation>
    </message>
</context>
<context>
    <name>windfall::RestoreList</name>
    <message>
        <source>Restore Points</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>There are none yet. Windfall keeps a copy by itself, soon after you change something.</source>
        <translation>Es gibt noch keine. Windfall legt von selbst eine Kopie an, kurz nachdem du etwas änderst.</translation>
    </message>
    <message>
        <source>Windfall keeps copies of your work as you go. Pick one to go back to. Your saved files stay as they are.</source>
        <translation>Windfall legt laufend Kopien deiner Arbeit an. Wähle eine, zu der du zurück willst. Deine gespeicherten Dateien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>My project</source>
        <translation>Mein Projekt</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Gestern, %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>%1 is a date and %2 a time.</extracomment>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>windfall::ReviewPane</name>
    <message>
        <source>Open in the editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Previous learner (Page Up)</source>
        <translation>Vorige Person (Page Up)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next learner (Page Down)</source>
        <translation>Nächste Person (Page Down)</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Type your own mark. Empty it to go back to that of the checks.</source>
        <translation>Tippe eigene Punkte ein. Leere das Feld, dann gelten wieder die aus den Tests.</translation>
    </message>
    <message>
        <source>A comment for the learner</source>
        <translation>Ein Kommentar zur Abgabe</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was marked as %2.</source>
        <translation>„%1“ wurde als %2 bewertet.</translation>
    </message>
    <message>
        <source>Also handed in:</source>
        <translation>Auch abgegeben:</translation>
    </message>
    <message>
        <source>Watch this check&apos;s run</source>
        <translation>Den Lauf dieses Tests ansehen</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>Erwartet:</translation>
    </message>
    <message>
        <source>Type 0 to %1</source>
        <translation>Tippe 0 bis %1</translation>
    </message>
</context>
<context>
    <name>windfall::RunViewer</name>
    <message>
        <source>The check&apos;s run</source>
        <translation>Der Lauf des Tests</translation>
    </message>
    <message>
        <source>The check&apos;s own run of this project. A click pauses it.</source>
        <translation>So lief dieses Projekt im Test. Ein Klick hält es an.</translation>
    </message>
</context>
<context>
    <name>windfall::ScriptViewer</name>
    <message>
        <source>The learner&apos;s scripts</source>
        <translation>Die abgegebenen Skripte</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>More scripts: %1. The editor shows them all.</source>
        <translation>Weitere Skripte: %1. Der Editor zeigt alle.</translation>
    </message>
    <message>
        <source>There are no scripts.</source>
        <translation>Es gibt keine Skripte.</translation>
    </message>
</context>
<context>
    <name>windfall::SignatureEditor</name>
    <message>
        <source>Move this part left</source>
        <translation>Diesen Teil nach links schieben</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>Diesen Teil entfernen</translation>
    </message>
    <message>
        <source>Move this part right</source>
        <translation>Diesen Teil nach rechts schieben</translation>
    </message>
    <message>
        <source>Words on the block</source>
        <translation>Wörter auf dem Block</translation>
    </message>
    <message>
        <source>Name of the input</source>
        <translation>Name der Eingabe</translation>
    </message>
</context>
<context>
    <name>windfall::SliderRangeDialog</name>
    <message>
        <source>Slider Range</source>
        <translation>Reglerbereich</translation>
    </message>
    <message>
        <source>Smallest number</source>
        <translation>Kleinste Zahl</translation>
    </message>
    <message>
        <source>Largest number</source>
        <translation>Größte Zahl</translation>
    </message>
    <message>
        <source>For smaller steps, write a decimal point: 10.0</source>
        <translation>Für kleinere Schritte schreibe einen Dezimalpunkt: 10.0</translation>
    </message>
</context>
<context>
    <name>windfall::SoundEditor</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Kürzen</translation>
    </message>
    <message>
        <source>Keep only the selected part</source>
        <translation>Nur den markierten Teil behalten</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the selected part</source>
        <translation>Den markierten Teil entfernen</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>Lauter</translation>
    </message>
    <message>
        <source>Make it louder</source>
        <translation>Lauter machen</translation>
    </message>
    <message>
        <source>Softer</source>
        <translation>Leiser</translation>
    </message>
    <message>
        <source>Make it softer</source>
        <translation>Leiser machen</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Make it faster and higher</source>
        <translation>Schneller und höher machen</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Make it slower and lower</source>
        <translation>Langsamer und tiefer machen</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Make it start in silence and grow</source>
        <translation>Still beginnen und lauter werden lassen</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Make it die away</source>
        <translation>Ausklingen lassen</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Make it go backwards</source>
        <translation>Rückwärts laufen lassen</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Echo</translation>
    </message>
    <message>
        <source>Add an echo</source>
        <translation>Ein Echo hinzufügen</translation>
    </message>
    <message>
        <source>Sound name</source>
        <translation>Name des Klangs</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The sound would be too long</source>
        <translation>Der Klang wäre zu lang</translation>
    </message>
    <message>
        <source>Trim it first, and then try again.</source>
        <translation>Kürze ihn zuerst und versuche es dann noch einmal.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>This sound cannot be played: %1. You can delete it and add it again.</source>
        <translation>Dieser Klang lässt sich nicht abspielen: %1. Du kannst ihn löschen und neu hinzufügen.</translation>
    </message>
    <message>
        <source>The tools change only the selected part.</source>
        <translation>Die Werkzeuge ändern nur den markierten Teil.</translation>
    </message>
    <message>
        <source>Drag across the wave to select a part.</source>
        <translation>Ziehe über die Welle, um einen Teil zu markieren.</translation>
    </message>
    <message>
        <source>Scratch may refuse this sound&apos;s file. Use any tool once to mend that.</source>
        <translation>Scratch lehnt diese Klangdatei vielleicht ab. Benutze einmal irgendein Werkzeug, um das zu beheben.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Make it silent</source>
        <translation>Stumm machen</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Make it sound like a robot</source>
        <translation>Wie einen Roboter klingen lassen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Copy to a new sound</source>
        <translation>In neuen Klang kopieren</translation>
    </message>
    <message>
        <source>Copied. Paste puts it in place of the selected part, or at the end.</source>
        <translation>Kopiert. „Einfügen“ setzt es an die Stelle des markierten Teils oder ans Ende.</translation>
    </message>
    <message>
        <source>There is no sound to paste. Copy one here first.</source>
        <translation>Es gibt keinen Klang zum Einfügen. Kopiere hier zuerst einen.</translation>
    </message>
</context>
<context>
    <name>windfall::SoundsTab</name>
    <message>
        <source>sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>“%1” cannot be added: %2.</source>
        <translation>„%1“ lässt sich nicht hinzufügen: %2.</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>Choose a sound…</source>
        <translation>Klang wählen…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Aufnehmen…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Datei importieren…</translation>
    </message>
    <message>
        <source>No sounds yet</source>
        <translation>Noch keine Klänge</translation>
    </message>
    <message>
        <source>You can also drop a WAV or MP3 file here.</source>
        <translation>Du kannst auch eine WAV- oder MP3-Datei hierher ziehen.</translation>
    </message>
    <message>
        <source>Duplicate sound</source>
        <translation>Klang duplizieren</translation>
    </message>
    <message>
        <source>Delete sound</source>
        <translation>Klang löschen</translation>
    </message>
    <message>
        <source>Move sound</source>
        <translation>Klang verschieben</translation>
    </message>
    <message>
        <source>Rename sound</source>
        <translation>Klang umbenennen</translation>
    </message>
    <message>
        <source>Import sound</source>
        <translation>Klang importieren</translation>
    </message>
    <message>
        <source>A sound was not added</source>
        <translation>Ein Klang wurde nicht hinzugefügt</translation>
    </message>
    <message>
        <source>%1 sounds were not added</source>
        <translation>%1 Klänge wurden nicht hinzugefügt</translation>
    </message>
    <message>
        <source>Try a WAV or MP3 file that is shorter than 20 minutes.</source>
        <translation>Probiere eine WAV- oder MP3-Datei, die kürzer als 20 Minuten ist.</translation>
    </message>
    <message>
        <source>Import sounds</source>
        <translation>Klänge importieren</translation>
    </message>
    <message>
        <source>Add sound</source>
        <translation>Klang hinzufügen</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Record sound</source>
        <translation>Klang aufnehmen</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Copy to a new sound</source>
        <translation>In neuen Klang kopieren</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteChooser</name>
    <message>
        <source>Click the sprites to take from &quot;%1&quot;</source>
        <translation>Klicke auf die Figuren, die du aus „%1“ holen willst</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Geholt</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteCommands</name>
    <message>
        <source>Add Sprite</source>
        <translation>Figur hinzufügen</translation>
    </message>
    <message>
        <source>The sprite could not be added</source>
        <translation>Die Figur ließ sich nicht hinzufügen</translation>
    </message>
    <message>
        <source>Sprite1</source>
        <translation>Figur1</translation>
    </message>
    <message>
        <source>costume1</source>
        <translation>Kostüm1</translation>
    </message>
    <message>
        <source>Import a Sprite</source>
        <translation>Figur importieren</translation>
    </message>
    <message>
        <source>Import Sprite</source>
        <translation>Figur importieren</translation>
    </message>
    <message>
        <source>Some of the sprite was damaged</source>
        <translation>Ein Teil der Figur war beschädigt</translation>
    </message>
    <message>
        <source>Add Backdrop</source>
        <translation>Bühnenbild hinzufügen</translation>
    </message>
    <message>
        <source>The backdrop could not be added</source>
        <translation>Das Bühnenbild ließ sich nicht hinzufügen</translation>
    </message>
    <message>
        <source>backdrop1</source>
        <translation>Bühnenbild1</translation>
    </message>
    <message>
        <source>Import a Backdrop</source>
        <translation>Bühnenbild importieren</translation>
    </message>
    <message>
        <source>Duplicate Sprite</source>
        <translation>Figur duplizieren</translation>
    </message>
    <message>
        <source>Delete Sprite</source>
        <translation>Figur löschen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is deleted. Undo brings it back.</source>
        <translation>„%1“ ist gelöscht. „Rückgängig“ holt die Figur zurück.</translation>
    </message>
    <message>
        <source>Export Sprite</source>
        <translation>Figur exportieren</translation>
    </message>
    <message>
        <source>The sprite could not be exported</source>
        <translation>Die Figur ließ sich nicht exportieren</translation>
    </message>
    <message>
        <source>Reorder Sprites</source>
        <translation>Figuren umordnen</translation>
    </message>
    <message>
        <source>Sprites and pictures</source>
        <translation>Figuren und Bilder</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Take a Sprite from a Project</source>
        <translation>Figur aus einem Projekt holen</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no sprites, only a stage.</source>
        <translation>„%1“ hat keine Figuren, nur eine Bühne.</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteFields</name>
    <message>
        <source>Sprite name</source>
        <translation>Name der Figur</translation>
    </message>
    <message>
        <source>Rename Sprite</source>
        <translation>Figur umbenennen</translation>
    </message>
    <message>
        <source>Show or hide the sprite</source>
        <translation>Die Figur zeigen oder verstecken</translation>
    </message>
    <message>
        <source>Show or Hide Sprite</source>
        <translation>Figur zeigen oder verstecken</translation>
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
        <translation>Größe</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Change Sprite</source>
        <translation>Figur ändern</translation>
    </message>
    <message>
        <source>How the sprite turns</source>
        <translation>Wie sich die Figur dreht</translation>
    </message>
    <message>
        <source>Change Rotation Style</source>
        <translation>Drehtyp ändern</translation>
    </message>
    <message>
        <source>All Around</source>
        <translation>Rundherum</translation>
    </message>
    <message>
        <source>Left and Right Only</source>
        <translation>Links-rechts</translation>
    </message>
    <message>
        <source>Do Not Turn</source>
        <translation>Nicht drehen</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
</context>
<context>
    <name>windfall::SpritePane</name>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Delete Sprite</source>
        <translation>Figur löschen</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Add a sprite</source>
        <translation>Figur hinzufügen</translation>
    </message>
    <message>
        <source>Choose a Sprite…</source>
        <translation>Figur wählen…</translation>
    </message>
    <message>
        <source>Paint a Sprite</source>
        <translation>Figur malen</translation>
    </message>
    <message>
        <source>Import a Sprite…</source>
        <translation>Figur importieren…</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Add a backdrop</source>
        <translation>Bühnenbild hinzufügen</translation>
    </message>
    <message>
        <source>Choose a Backdrop…</source>
        <translation>Bühnenbild wählen…</translation>
    </message>
    <message>
        <source>Paint a Backdrop</source>
        <translation>Bühnenbild malen</translation>
    </message>
    <message>
        <source>Import a Backdrop…</source>
        <translation>Bühnenbild importieren…</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>Ins Lager legen</translation>
    </message>
    <message>
        <source>Surprise Me</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Take One from Another Project…</source>
        <translation>Aus anderem Projekt holen…</translation>
    </message>
    <message>
        <source>Add sprites, or change this one&apos;s name, place and size</source>
        <translation>Figuren hinzufügen oder Name, Ort und Größe dieser Figur ändern</translation>
    </message>
</context>
<context>
    <name>windfall::StageDropper</name>
    <message>
        <source>Stage. Move with the arrow keys, and press Enter to take the colour.</source>
        <translation>Bühne. Bewege dich mit den Pfeiltasten und drücke Enter, um die Farbe zu nehmen.</translation>
    </message>
    <message>
        <source>Pick a colour from the stage</source>
        <translation>Eine Farbe von der Bühne nehmen</translation>
    </message>
    <message>
        <source>Pick from the stage</source>
        <translation>Von der Bühne nehmen</translation>
    </message>
</context>
<context>
    <name>windfall::StagePanel</name>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Turbo Mode</source>
        <translation>Turbo-Modus</translation>
    </message>
    <message>
        <source>Turbo mode: run scripts as fast as the computer can</source>
        <translation>Turbo-Modus: Skripte laufen so schnell, wie der Computer kann</translation>
    </message>
    <message>
        <source>Small Stage</source>
        <translation>Kleine Bühne</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Vollbild</translation>
    </message>
</context>
<context>
    <name>windfall::StageView</name>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
</context>
<context>
    <name>windfall::StepEditor</name>
    <message>
        <source>The block that this step points at</source>
        <translation>Der Block, auf den dieser Schritt zeigt</translation>
    </message>
    <message>
        <source>Points at no block</source>
        <translation>Zeigt auf keinen Block</translation>
    </message>
    <message>
        <source>What ticks this step off</source>
        <translation>Was diesen Schritt abhakt</translation>
    </message>
    <message>
        <source>Done by reading it</source>
        <translation>Erledigt durch Lesen</translation>
    </message>
    <message>
        <source>Done by adding blocks</source>
        <translation>Erledigt durch neue Blöcke</translation>
    </message>
    <message>
        <source>Done by watching a run</source>
        <translation>Erledigt durch Ansehen eines Laufs</translation>
    </message>
    <message>
        <source>Done by plotting a run</source>
        <translation>Erledigt durch ein Diagramm</translation>
    </message>
    <message>
        <source>Done by fitting a line</source>
        <translation>Erledigt durch Anpassen einer Linie</translation>
    </message>
    <message>
        <source>Done by sketching a line</source>
        <translation>Erledigt durch eine Skizze</translation>
    </message>
    <message>
        <source>Done by keeping a run</source>
        <translation>Erledigt durch Behalten eines Laufs</translation>
    </message>
    <message>
        <source>Done by an experiment</source>
        <translation>Erledigt durch ein Experiment</translation>
    </message>
    <message>
        <source>A prediction</source>
        <translation>Eine Vermutung</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>Eine Frage</translation>
    </message>
    <message>
        <source>Done by full marks</source>
        <translation>Erledigt durch volle Punktzahl</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>The blocks that it waits for</source>
        <translation>Die Blöcke, auf die er wartet</translation>
    </message>
    <message>
        <source>The blocks that it waits for, as text, such as: change y by (-5). If this is empty, it waits for the block that it points at.</source>
        <translation>Die Blöcke, auf die er wartet, als Text, etwa: ändere y um (-5). Ist das Feld leer, wartet er auf den Block, auf den er zeigt.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>Your reply to it</source>
        <translation>Deine Rückmeldung dazu</translation>
    </message>
    <message>
        <source>A prediction is not judged. A question without answers takes those of the prediction before it.</source>
        <translation>Eine Vermutung wird nicht bewertet. Eine Frage ohne Antworten übernimmt die der Vermutung davor.</translation>
    </message>
</context>
<context>
    <name>windfall::StepList</name>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation>Schritt nach oben schieben</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>Schritt löschen</translation>
    </message>
</context>
<context>
    <name>windfall::StepView</name>
    <message>
        <source>Step %1, done</source>
        <translation>Schritt %1, erledigt</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Your task: %1</source>
        <translation>Deine Aufgabe: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>That is what you predicted.</source>
        <translation>Das hast du vermutet.</translation>
    </message>
    <message>
        <source>You predicted &quot;%1&quot;. Changing your mind after a test is how science works.</source>
        <translation>Du hast „%1“ vermutet. Nach einem Versuch die Meinung ändern: So geht Wissenschaft.</translation>
    </message>
    <message>
        <source>Answer again</source>
        <translation>Neu antworten</translation>
    </message>
    <message>
        <source>Done. Click Next.</source>
        <translation>Erledigt. Klicke auf „Weiter“.</translation>
    </message>
    <message>
        <source>Build, then check your work</source>
        <translation>Baue und prüfe dann deine Arbeit</translation>
    </message>
</context>
<context>
    <name>windfall::TimelineStrip</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>Einen Frame zurück</translation>
    </message>
    <message>
        <source>One frame forward</source>
        <translation>Einen Frame vor</translation>
    </message>
    <message>
        <source>One block forward</source>
        <translation>Einen Block vor</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>Normal Speed</source>
        <translation>Normales Tempo</translation>
    </message>
    <message>
        <source>%1 Times Slower</source>
        <translation>%1-mal langsamer</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to go back in time</source>
        <translation>Ziehe, um in der Zeit zurückzugehen</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier weiterspielen</translation>
    </message>
    <message>
        <source>This project needs a lot of memory, so you can go back only %1 s.</source>
        <translation>Dieses Projekt braucht viel Speicher, darum kannst du nur %1 s zurückgehen.</translation>
    </message>
    <message>
        <source>Make a GIF of what led up to this moment</source>
        <translation>Ein GIF von dem machen, was bis hierher geschah</translation>
    </message>
</context>
<context>
    <name>windfall::TopBar</name>
    <message>
        <source>Go to the gallery</source>
        <translation>Zur Galerie</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save a Picture of the Stage…</source>
        <translation>Bild der Bühne speichern…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Kostüme</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The Computer&apos;s Language</source>
        <translation>Sprache des Computers</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About Windfall</source>
        <translation>Über Windfall</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (nicht gespeichert)</translation>
    </message>
    <message>
        <source>Restore Points…</source>
        <translation>Sicherungen…</translation>
    </message>
    <message>
        <source>%1 (save again to hand in)</source>
        <translation>%1 (zur Abgabe neu speichern)</translation>
    </message>
    <message>
        <source>Numbers for Spreadsheets</source>
        <translation>Zahlen für Tabellen</translation>
    </message>
    <message>
        <source>With a Point: 9.81</source>
        <translation>Mit Punkt: 9.81</translation>
    </message>
    <message>
        <source>With a Comma: 9,81</source>
        <translation>Mit Komma: 9,81</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Language of the Blocks</source>
        <translation>Sprache der Blöcke</translation>
    </message>
    <message>
        <source>The Same Language</source>
        <translation>Dieselbe Sprache</translation>
    </message>
</context>
<context>
    <name>windfall::ValueMonitor</name>
    <message>
        <source>Normal Readout</source>
        <translation>Normale Anzeige</translation>
    </message>
    <message>
        <source>Large Readout</source>
        <translation>Große Anzeige</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Change Slider Range…</source>
        <translation>Reglerbereich ändern…</translation>
    </message>
    <message>
        <source>Change Monitor</source>
        <translation>Anzeige ändern</translation>
    </message>
    <message>
        <source>Change Slider Range</source>
        <translation>Reglerbereich ändern</translation>
    </message>
</context>
<context>
    <name>windfall::WatchMenu</name>
    <message>
        <source>Add a sprite or a variable first</source>
        <translation>Füge zuerst eine Figur oder Variable hinzu</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Item Number</source>
        <translation>Elementnummer</translation>
    </message>
    <message>
        <source>Experiment with %1</source>
        <translation>Mit %1 experimentieren</translation>
    </message>
    <message>
        <source>Other Sprites</source>
        <translation>Andere Figuren</translation>
    </message>
    <message>
        <source>Measured from its motion</source>
        <translation>An der Bewegung gemessen</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Distance to a Sprite</source>
        <translation>Entfernung von einer Figur</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
</context>
<context>
    <name>windfall::WaveformView</name>
    <message>
        <source>Sound wave</source>
        <translation>Klangwelle</translation>
    </message>
</context>
<context>
    <name>windfall::WhoDialog</name>
    <message>
        <source>The exercises begun here without a name are mine</source>
        <translation>Die hier ohne Namen begonnenen Übungen sind meine</translation>
    </message>
    <message>
        <source>Only I use this computer, so do not ask again</source>
        <translation>Nur ich nutze diesen Computer, nicht mehr fragen</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>Go on without a name</source>
        <translation>Ohne Namen weiter</translation>
    </message>
    <message>
        <source>Each name keeps its own work here, and goes on what you hand in.</source>
        <translation>Jeder Name hat hier seine eigene Arbeit und steht auf dem, was du abgibst.</translation>
    </message>
    <message>
        <source>Your first and last name</source>
        <translation>Dein Vor- und Nachname</translation>
    </message>
    <message>
        <source>That&apos;s me</source>
        <translation>Das bin ich</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>Neu hier?</translation>
    </message>
    <message>
        <source>Change or remove %1</source>
        <translation>%1 ändern oder entfernen</translation>
    </message>
    <message>
        <source>Change the Name…</source>
        <translation>Namen ändern…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Your name could not be kept</source>
        <translation>Dein Name ließ sich nicht speichern</translation>
    </message>
    <message>
        <source>That name is too long.</source>
        <translation>Dieser Name ist zu lang.</translation>
    </message>
    <message>
        <source>Somebody here has that name.</source>
        <translation>Hier heißt schon jemand so.</translation>
    </message>
    <message>
        <source>Change the Name</source>
        <translation>Namen ändern</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>All the exercises and restore points of %1 on this computer will be gone for good. Files that were saved stay.</source>
        <translation>Alle Übungen und Sicherungen von %1 auf diesem Computer sind dann für immer weg. Gespeicherte Dateien bleiben.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>windfall::Work</name>
    <message>
        <source>My project</source>
        <translation>Mein Projekt</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
</context>
<context>
    <name>windfall::Workbench</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Kostüme</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>Backdrops</source>
        <translation>Bühnenbilder</translation>
    </message>
    <message>
        <source>Width of the stage&apos;s side</source>
        <translation>Breite der Bühnenseite</translation>
    </message>
    <message>
        <source>The block that this note is about is not in the project any more.</source>
        <translation>Der Block zu dieser Notiz ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>Height of the stage</source>
        <translation>Höhe der Bühne</translation>
    </message>
</context>
<context>
    <name>windfall::WorkspaceView</name>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>Normale Größe</translation>
    </message>
    <message>
        <source>Show all scripts</source>
        <translation>Alle Skripte zeigen</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>Wert ändern</translation>
    </message>
    <message>
        <source>Move Block</source>
        <translation>Block verschieben</translation>
    </message>
    <message>
        <source>Drag blocks here and snap them together.
Or press %1 and type a block&apos;s name.</source>
        <translation>Ziehe Blöcke hierher und stecke sie zusammen.
Oder drücke %1 und tippe einen Blocknamen.</translation>
    </message>
</context>
<context>
    <name>windfall::paint::Canvas</name>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
</context>
<context>
    <name>windfall::paint::Easel</name>
    <message>
        <source>Move Centre</source>
        <translation>Drehpunkt verschieben</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>Farbe ändern</translation>
    </message>
</context>
<context>
    <name>windfall::paint::OptionBar</name>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>How thick the outline is</source>
        <translation>Wie dick der Umriss ist</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Pointed</source>
        <translation>Spitz</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>In der Mitte</translation>
    </message>
    <message>
        <source>At the feet</source>
        <translation>An den Füßen</translation>
    </message>
</context>
<context>
    <name>windfall::paint::PaintChooser</name>
    <message>
        <source>One colour</source>
        <translation>Eine Farbe</translation>
    </message>
    <message>
        <source>Fade from left to right</source>
        <translation>Verlauf von links nach rechts</translation>
    </message>
    <message>
        <source>Fade from top to bottom</source>
        <translation>Verlauf von oben nach unten</translation>
    </message>
    <message>
        <source>Fade from the middle</source>
        <translation>Verlauf von der Mitte aus</translation>
    </message>
    <message>
        <source>First colour</source>
        <translation>Erste Farbe</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>Zweite Farbe</translation>
    </message>
    <message>
        <source>Swap the colours</source>
        <translation>Farben tauschen</translation>
    </message>
</context>
<context>
    <name>windfall::paint::PaintEditor</name>
    <message>
        <source>Could not change the picture</source>
        <translation>Das Bild ließ sich nicht ändern</translation>
    </message>
    <message>
        <source>It is as it was, because with that change %1.</source>
        <translation>Es bleibt, wie es war. Mit dieser Änderung gäbe es ein Problem: %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>Ganzes Bild zeigen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Convert to bitmap</source>
        <translation>In Rastergrafik</translation>
    </message>
    <message>
        <source>Convert to vector</source>
        <translation>In Vektorgrafik</translation>
    </message>
    <message>
        <source>You cannot paint here, because %1. You can delete this one and add another.</source>
        <translation>Hier kannst du nicht malen, denn %1. Du kannst es löschen und ein anderes hinzufügen.</translation>
    </message>
</context>
<context>
    <name>windfall::paint::SelectionBar</name>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Flip upside down</source>
        <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Bring to the front</source>
        <translation>Ganz nach vorne</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Nach vorne</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Send to the back</source>
        <translation>Ganz nach hinten</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Gruppe lösen</translation>
    </message>
</context>
</TS>
