<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>It has no such line</source>
        <translation>No tiene esa línea</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>diferencia %1</translation>
    </message>
    <message>
        <source>items: %1</source>
        <translation>elementos: %1</translation>
    </message>
    <message>
        <source>%1, at the edge</source>
        <translation>%1, en el borde</translation>
    </message>
    <message>
        <source>No run gave a result. Does it move after the green flag alone? Try longer runs too.</source>
        <translation>Ninguna ejecución dio resultado. ¿Se mueve solo con la bandera verde? Prueba también ejecuciones más largas.</translation>
    </message>
    <message>
        <source>Every run gave the same result. Either %1 makes no difference, or a script sets it to something else.</source>
        <translation>Todas las ejecuciones dieron lo mismo. O %1 no influye, o un programa le da otro valor.</translation>
    </message>
    <message>
        <source>The largest result is %1, when %2 is %3. The smallest is %4, when it is %5.</source>
        <translation>El mayor resultado es %1, cuando %2 vale %3. El menor es %4, cuando vale %5.</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg, pulled towards %2.</source>
        <translation>Las energías son para una masa de %1 kg, atraída hacia %2.</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg and a gravity of %2.</source>
        <translation>Las energías son para una masa de %1 kg y una gravedad de %2.</translation>
    </message>
    <message>
        <source>The energies are for a mass of %1 kg. The motion shows a gravity of %2.</source>
        <translation>Las energías son para una masa de %1 kg. El movimiento muestra una gravedad de %2.</translation>
    </message>
    <message>
        <source>not on the plot</source>
        <translation>no está en la gráfica</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 de %2 ejecuciones</translation>
    </message>
    <message>
        <source>The gap between %1 and the real data is about %2.</source>
        <translation>La diferencia entre %1 y los datos reales es de cerca de %2.</translation>
    </message>
    <message>
        <source>Draw the line that you expect. Draw over a part to change it.</source>
        <translation>Dibuja la línea que esperas. Dibuja encima de una parte para cambiarla.</translation>
    </message>
    <message>
        <source>Drag the dots sideways to shift their time, and up or down to shift their zero.</source>
        <translation>Arrastra los puntos a los lados para desplazar su tiempo, y arriba o abajo para desplazar su cero.</translation>
    </message>
    <message>
        <source>Running copies of the project…</source>
        <translation>Ejecutando copias del proyecto…</translation>
    </message>
    <message>
        <source>The Plot button has more to choose from, such as speed and acceleration.</source>
        <translation>El botón «Gráfica» tiene más opciones, como la rapidez y la aceleración.</translation>
    </message>
    <message>
        <source>Measuring what happened earlier…</source>
        <translation>Midiendo lo que pasó antes…</translation>
    </message>
    <message>
        <source>Click the green flag to start measuring.</source>
        <translation>Haz clic en la bandera verde para empezar a medir.</translation>
    </message>
    <message>
        <source>Drag across a line to measure it.</source>
        <translation>Arrastra sobre una línea para medirla.</translation>
    </message>
    <message>
        <source>Time is stopped. Drag across a line to measure it, or change a block and play on.</source>
        <translation>El tiempo está detenido. Arrastra sobre una línea para medirla, o cambia un bloque y continúa.</translation>
    </message>
    <message>
        <source>Click the plot to go back in time. Drag across a line to measure it.</source>
        <translation>Haz clic en la gráfica para volver atrás en el tiempo. Arrastra sobre una línea para medirla.</translation>
    </message>
    <message>
        <source>Pin it to compare</source>
        <translation>Consérvala para comparar</translation>
    </message>
    <message>
        <source>%1, shifted</source>
        <translation>%1, desplazado</translation>
    </message>
    <message>
        <source>The lab cannot tell what pulls %1, so it has no potential energy. You can type a gravity with the button beside the plot.</source>
        <translation>El laboratorio no sabe qué atrae a %1, así que no tiene energía potencial. Puedes escribir una gravedad con el botón junto a la gráfica.</translation>
    </message>
    <message>
        <source>Click the play button beside its name to run the experiment.</source>
        <translation>Haz clic en el botón de iniciar, junto a su nombre, para ejecutar el experimento.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>It holds more than %L1 files.</source>
        <translation>Contiene más de %L1 archivos.</translation>
    </message>
    <message>
        <source>The file is damaged or only part of it is there.</source>
        <translation>El archivo está dañado o incompleto.</translation>
    </message>
    <message>
        <source>There is not enough memory to save the project.</source>
        <translation>No hay suficiente memoria para guardar el proyecto.</translation>
    </message>
</context>
<context>
    <name>Assets</name>
    <message>
        <source>Could not export</source>
        <translation>No se pudo exportar</translation>
    </message>
    <message>
        <source>The file of “%1” is missing from this project.</source>
        <translation>En este proyecto falta el archivo de «%1».</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2. Try another picture.</source>
        <translation>No se puede usar «%1»: %2. Prueba con otra imagen.</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is not a picture. Try another PNG, JPEG, GIF, WebP, BMP or SVG file.</source>
        <translation>El archivo «%1» está dañado o no es una imagen. Prueba con otro archivo PNG, JPEG, GIF, WebP, BMP o SVG.</translation>
    </message>
    <message>
        <source>“%1” is too big. A picture can have up to %2 million pixels. Try a smaller one.</source>
        <translation>«%1» es demasiado grande. Una imagen puede tener hasta %2 millones de píxeles. Prueba con una más pequeña.</translation>
    </message>
    <message>
        <source>“%1” is too long. An animation of this size can have up to %2 frames, and it has %3. Try a shorter one.</source>
        <translation>«%1» dura demasiado. Una animación de este tamaño puede tener hasta %2 fotogramas, y esta tiene %3. Prueba con una más corta.</translation>
    </message>
    <message>
        <source>“%1” is too big. A drawing can be up to %2 pixels across. Try a smaller one.</source>
        <translation>«%1» es demasiado grande. Un dibujo puede medir hasta %2 píxeles de lado a lado. Prueba con uno más pequeño.</translation>
    </message>
    <message>
        <source>“%1” is too big. A picture file can be up to %2 MB. Try a smaller one.</source>
        <translation>«%1» es demasiado grande. Un archivo de imagen puede ocupar hasta %2 MB. Prueba con uno más pequeño.</translation>
    </message>
    <message>
        <source>“%1” is a kind of picture that Windfall cannot open: %2. Open it in your photo app, save or export a copy as JPEG or PNG, and add that copy.</source>
        <extracomment>%2 is a kind of file, such as HEIC.</extracomment>
        <translation>«%1» es un tipo de imagen que Windfall no puede abrir: %2. Ábrela en tu aplicación de fotos, guarda o exporta una copia como JPEG o PNG y añade esa copia.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
</context>
<context>
    <name>Authoring</name>
    <message>
        <source>There are no checks yet. Begin one with the first block of Checks.</source>
        <translation>Todavía no hay pruebas. Empieza una con el primer bloque de Pruebas.</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; expects nothing.</source>
        <translation>La prueba «%1» no espera nada.</translation>
    </message>
    <message>
        <source>The model answer fails the check &quot;%1&quot;.</source>
        <translation>La solución no pasa la prueba «%1».</translation>
    </message>
    <message>
        <source>The starter has no sprite called &quot;%1&quot;.</source>
        <translation>El proyecto inicial no tiene ningún objeto llamado «%1».</translation>
    </message>
    <message>
        <source>The starter passes every check, so learners have nothing to do.</source>
        <translation>El proyecto inicial pasa todas las pruebas, así que los estudiantes no tienen nada que hacer.</translation>
    </message>
    <message>
        <source>The starter earns marks for &quot;%1&quot; with no work done. Put that check under &quot;condition for all marks&quot;.</source>
        <translation>El proyecto inicial gana puntos por «%1» sin hacer nada. Pon esa prueba bajo «condición para todos los puntos».</translation>
    </message>
    <message>
        <source>The question in step %1 has no right answer.</source>
        <translation>La pregunta del paso %1 no tiene respuesta correcta.</translation>
    </message>
</context>
<context>
    <name>Backpack</name>
    <message>
        <source>It is bigger than the whole backpack, which holds %1 MB.</source>
        <translation>Es más grande que toda la mochila, en la que caben %1 MB.</translation>
    </message>
    <message>
        <source>The backpack is full: it holds %1 things or %2 MB. Throw something away first.</source>
        <translation>La mochila está llena: caben %1 cosas o %2 MB. Descarta algo primero.</translation>
    </message>
</context>
<context>
    <name>BlockClipboard</name>
    <message>
        <source>Some lines could not be read. They are the red blocks.</source>
        <translation>Algunas líneas no se pudieron leer. Son los bloques rojos.</translation>
    </message>
    <message>
        <source>About the blocks you pasted</source>
        <translation>Sobre los bloques que pegaste</translation>
    </message>
    <message>
        <source>Paste Blocks</source>
        <translation>Pegar bloques</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some blocks, or the text of a script, first.</source>
        <translation>No hay nada que pegar. Copia primero unos bloques o el texto de un programa.</translation>
    </message>
    <message>
        <source>Save Script as Picture</source>
        <translation>Guardar programa como imagen</translation>
    </message>
    <message>
        <source>That is too much to paste at once. %1</source>
        <translation>Es demasiado para pegarlo de una vez. %1</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
</context>
<context>
    <name>BlockEdits</name>
    <message>
        <source>This definition is still in use</source>
        <translation>Esta definición todavía se usa</translation>
    </message>
    <message>
        <source>One block still runs it. Delete that block first.</source>
        <translation>Un bloque todavía la ejecuta. Elimina primero ese bloque.</translation>
    </message>
    <message>
        <source>%1 blocks still run it. Delete those blocks first.</source>
        <translation>%1 bloques todavía la ejecutan. Elimina primero esos bloques.</translation>
    </message>
    <message>
        <source>Delete Blocks</source>
        <translation>Eliminar bloques</translation>
    </message>
    <message>
        <source>Clean Up Blocks</source>
        <translation>Ordenar bloques</translation>
    </message>
    <message>
        <source>Copy Blocks to Sprite</source>
        <translation>Copiar bloques a un objeto</translation>
    </message>
    <message>
        <source>Copied to the stage.</source>
        <translation>Se copió al escenario.</translation>
    </message>
    <message>
        <source>Copied to “%1”.</source>
        <translation>Se copió a «%1».</translation>
    </message>
    <message>
        <source>Switch Block</source>
        <translation>Cambiar bloque</translation>
    </message>
    <message>
        <source>Add Comment</source>
        <translation>Añadir comentario</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>Crear un bloque</translation>
    </message>
    <message>
        <source>Edit Block</source>
        <translation>Editar bloque</translation>
    </message>
</context>
<context>
    <name>BlockHelp</name>
    <message>
        <source>Waits for a while before the next block.</source>
        <translation>Espera un rato antes del siguiente bloque.</translation>
    </message>
    <message>
        <source>Runs the blocks inside this many times.</source>
        <translation>Ejecuta los bloques de dentro este número de veces.</translation>
    </message>
    <message>
        <source>Runs the blocks inside again and again, until you stop the project.</source>
        <translation>Ejecuta los bloques de dentro una y otra vez, hasta que detengas el proyecto.</translation>
    </message>
    <message>
        <source>Runs the blocks inside only if the answer is true.</source>
        <translation>Ejecuta los bloques de dentro solo si la respuesta es verdadera.</translation>
    </message>
    <message>
        <source>Runs the first blocks if the answer is true, and the second ones if it is not.</source>
        <translation>Ejecuta los primeros bloques si la respuesta es verdadera, y los segundos si no lo es.</translation>
    </message>
    <message>
        <source>Waits here until the answer is true.</source>
        <translation>Espera aquí hasta que la respuesta sea verdadera.</translation>
    </message>
    <message>
        <source>Keeps running the blocks inside until the answer is true.</source>
        <translation>Repite los bloques de dentro hasta que la respuesta sea verdadera.</translation>
    </message>
    <message>
        <source>Stops everything, this script, or this sprite&apos;s other scripts.</source>
        <translation>Detiene todo, este programa o los otros programas de este objeto.</translation>
    </message>
    <message>
        <source>Each new clone of this sprite runs the blocks below.</source>
        <translation>Cada nuevo clon de este objeto ejecuta los bloques de abajo.</translation>
    </message>
    <message>
        <source>Makes a copy of a sprite that lasts until the project stops.</source>
        <translation>Crea una copia de un objeto que dura hasta que el proyecto se detiene.</translation>
    </message>
    <message>
        <source>Takes this clone away. The sprite itself stays.</source>
        <translation>Elimina este clon. El objeto original se queda.</translation>
    </message>
    <message>
        <source>Keeps running the blocks inside as long as the answer is true.</source>
        <translation>Repite los bloques de dentro mientras la respuesta sea verdadera.</translation>
    </message>
    <message>
        <source>Counts a variable up from 1, running the blocks inside for each number.</source>
        <translation>Cuenta desde 1 en una variable y ejecuta los bloques de dentro con cada número.</translation>
    </message>
    <message>
        <source>The number on the counter that all sprites share.</source>
        <translation>El número del contador que comparten todos los objetos.</translation>
    </message>
    <message>
        <source>Adds 1 to the counter.</source>
        <translation>Suma 1 al contador.</translation>
    </message>
    <message>
        <source>Puts the counter back to 0.</source>
        <translation>Vuelve a poner el contador en 0.</translation>
    </message>
    <message>
        <source>An old block from early Scratch. It just runs the blocks inside.</source>
        <translation>Un bloque antiguo de Scratch. Solo ejecuta los bloques de dentro.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click the green flag.</source>
        <translation>Ejecuta los bloques de abajo cuando haces clic en la bandera verde.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press a key.</source>
        <translation>Ejecuta los bloques de abajo cuando presionas una tecla.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click this sprite.</source>
        <translation>Ejecuta los bloques de abajo cuando haces clic en este objeto.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you click the stage.</source>
        <translation>Ejecuta los bloques de abajo cuando haces clic en el escenario.</translation>
    </message>
    <message>
        <source>Runs the blocks below when this backdrop appears.</source>
        <translation>Ejecuta los bloques de abajo cuando aparece este fondo.</translation>
    </message>
    <message>
        <source>Runs the blocks below when the timer or the loudness goes past a number.</source>
        <translation>Ejecuta los bloques de abajo cuando el cronómetro o el volumen del sonido pasa de un número.</translation>
    </message>
    <message>
        <source>Runs the blocks below when any script sends this message.</source>
        <translation>Ejecuta los bloques de abajo cuando algún programa envía este mensaje.</translation>
    </message>
    <message>
        <source>Sends a message to every sprite and goes straight on.</source>
        <translation>Envía un mensaje a todos los objetos y sigue sin esperar.</translation>
    </message>
    <message>
        <source>Sends a message, then waits for the scripts that it starts.</source>
        <translation>Envía un mensaje y espera a que terminen los programas que este inicia.</translation>
    </message>
    <message>
        <source>Runs the blocks below when the sprite starts touching something.</source>
        <translation>Ejecuta los bloques de abajo cuando el objeto empieza a tocar algo.</translation>
    </message>
    <message>
        <source>Everything in this list, joined into one text.</source>
        <translation>Todo lo que hay en esta lista, unido en un solo texto.</translation>
    </message>
    <message>
        <source>Puts a new item at the end of a list.</source>
        <translation>Pone un elemento nuevo al final de una lista.</translation>
    </message>
    <message>
        <source>Takes one item out of a list. The later ones move up.</source>
        <translation>Saca un elemento de una lista. Los siguientes suben.</translation>
    </message>
    <message>
        <source>Empties a list.</source>
        <translation>Vacía una lista.</translation>
    </message>
    <message>
        <source>Squeezes a new item into a list. The later ones move down.</source>
        <translation>Mete un elemento nuevo en una lista. Los siguientes bajan.</translation>
    </message>
    <message>
        <source>Swaps one item of a list for something new.</source>
        <translation>Cambia un elemento de una lista por algo nuevo.</translation>
    </message>
    <message>
        <source>One item of a list. The first is number 1.</source>
        <translation>Un elemento de una lista. El primero es el número 1.</translation>
    </message>
    <message>
        <source>Where something first comes in a list, or 0 if it is not there.</source>
        <translation>Dónde aparece algo por primera vez en una lista, o 0 si no está.</translation>
    </message>
    <message>
        <source>How many items a list has.</source>
        <translation>Cuántos elementos tiene una lista.</translation>
    </message>
    <message>
        <source>True if this is one of the items in a list.</source>
        <translation>Verdadero si esto es uno de los elementos de una lista.</translation>
    </message>
    <message>
        <source>Shows a list on the stage.</source>
        <translation>Muestra una lista en el escenario.</translation>
    </message>
    <message>
        <source>Stops showing a list on the stage.</source>
        <translation>Deja de mostrar una lista en el escenario.</translation>
    </message>
    <message>
        <source>Shows a speech bubble, waits, then takes it away.</source>
        <translation>Muestra un globo de diálogo, espera y lo quita.</translation>
    </message>
    <message>
        <source>Shows a speech bubble. Say nothing to take it away.</source>
        <translation>Muestra un globo de diálogo. Déjalo vacío para quitarlo.</translation>
    </message>
    <message>
        <source>Shows a thought bubble, waits, then takes it away.</source>
        <translation>Muestra un globo de pensamiento, espera y lo quita.</translation>
    </message>
    <message>
        <source>Shows a thought bubble. Think nothing to take it away.</source>
        <translation>Muestra un globo de pensamiento. Déjalo vacío para quitarlo.</translation>
    </message>
    <message>
        <source>Makes the sprite wear a costume, picked by name or number.</source>
        <translation>Le pone al objeto un disfraz, elegido por su nombre o su número.</translation>
    </message>
    <message>
        <source>Wears the next costume. After the last one comes the first.</source>
        <translation>Pone el siguiente disfraz. Después del último viene el primero.</translation>
    </message>
    <message>
        <source>Changes the picture behind the sprites.</source>
        <translation>Cambia la imagen que hay detrás de los objetos.</translation>
    </message>
    <message>
        <source>Changes the backdrop, then waits for the scripts that this starts.</source>
        <translation>Cambia el fondo y espera a que terminen los programas que eso inicia.</translation>
    </message>
    <message>
        <source>Shows the next backdrop. After the last one comes the first.</source>
        <translation>Muestra el siguiente fondo. Después del último viene el primero.</translation>
    </message>
    <message>
        <source>Makes the sprite bigger, or smaller if the number is negative.</source>
        <translation>Hace el objeto más grande, o más pequeño si el número es negativo.</translation>
    </message>
    <message>
        <source>Sets how big the sprite is. 100 is its normal size.</source>
        <translation>Fija el tamaño del objeto. 100 es su tamaño normal.</translation>
    </message>
    <message>
        <source>Makes a picture effect stronger or weaker.</source>
        <translation>Hace un efecto gráfico más fuerte o más débil.</translation>
    </message>
    <message>
        <source>Sets how strong a picture effect is. 0 turns it off.</source>
        <translation>Fija lo fuerte que es un efecto gráfico. 0 lo quita.</translation>
    </message>
    <message>
        <source>Turns off all picture effects.</source>
        <translation>Quita todos los efectos gráficos.</translation>
    </message>
    <message>
        <source>Makes the sprite appear.</source>
        <translation>Hace aparecer el objeto.</translation>
    </message>
    <message>
        <source>Makes the sprite disappear. Other sprites cannot touch it then.</source>
        <translation>Hace desaparecer el objeto. Así los demás objetos no pueden tocarlo.</translation>
    </message>
    <message>
        <source>Puts the sprite in front of all the others, or behind them.</source>
        <translation>Pone el objeto delante o detrás de todos los demás.</translation>
    </message>
    <message>
        <source>Moves the sprite in front of, or behind, some of the others.</source>
        <translation>Pone el objeto delante o detrás de algunos de los demás.</translation>
    </message>
    <message>
        <source>The number or name of the costume the sprite is wearing.</source>
        <translation>El número o el nombre del disfraz que lleva el objeto.</translation>
    </message>
    <message>
        <source>The number or name of the backdrop that is showing.</source>
        <translation>El número o el nombre del fondo que se ve.</translation>
    </message>
    <message>
        <source>How big the sprite is. 100 is its normal size.</source>
        <translation>El tamaño del objeto. 100 es su tamaño normal.</translation>
    </message>
    <message>
        <source>An old block from early Scratch. It does nothing now.</source>
        <translation>Un bloque antiguo de Scratch. Ya no hace nada.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press this key on a Makey Makey or the keyboard.</source>
        <translation>Ejecuta los bloques de abajo cuando presionas esta tecla en un Makey Makey o en el teclado.</translation>
    </message>
    <message>
        <source>Runs the blocks below when you press these keys one after another.</source>
        <translation>Ejecuta los bloques de abajo cuando presionas estas teclas una tras otra.</translation>
    </message>
    <message>
        <source>Moves the sprite the way it is pointing.</source>
        <translation>Mueve el objeto hacia donde apunta.</translation>
    </message>
    <message>
        <source>Turns the sprite clockwise.</source>
        <translation>Gira el objeto en el sentido del reloj.</translation>
    </message>
    <message>
        <source>Turns the sprite anticlockwise.</source>
        <translation>Gira el objeto en sentido contrario al reloj.</translation>
    </message>
    <message>
        <source>Jumps to a random place, the mouse or another sprite.</source>
        <translation>Salta a un lugar al azar, al ratón o a otro objeto.</translation>
    </message>
    <message>
        <source>Jumps to a point. The middle of the stage is x: 0, y: 0.</source>
        <translation>Salta a un punto. El centro del escenario es x: 0, y: 0.</translation>
    </message>
    <message>
        <source>Slides smoothly to a random place, the mouse or another sprite.</source>
        <translation>Se desliza suavemente a un lugar al azar, al ratón o a otro objeto.</translation>
    </message>
    <message>
        <source>Slides smoothly to a point, taking the time you choose.</source>
        <translation>Se desliza suavemente a un punto, en el tiempo que elijas.</translation>
    </message>
    <message>
        <source>Points the sprite: 0 is up, 90 is right, 180 is down and -90 is left.</source>
        <translation>Hace apuntar al objeto: 0 es arriba, 90 derecha, 180 abajo y -90 izquierda.</translation>
    </message>
    <message>
        <source>Turns the sprite to face the mouse or another sprite.</source>
        <translation>Gira el objeto para que mire al ratón o a otro objeto.</translation>
    </message>
    <message>
        <source>Moves the sprite right, or left if the number is negative.</source>
        <translation>Mueve el objeto a la derecha, o a la izquierda si el número es negativo.</translation>
    </message>
    <message>
        <source>Puts the sprite this far across, from -240 at the left to 240 at the right.</source>
        <translation>Coloca el objeto a lo ancho, desde -240 a la izquierda hasta 240 a la derecha.</translation>
    </message>
    <message>
        <source>Moves the sprite up, or down if the number is negative.</source>
        <translation>Mueve el objeto hacia arriba, o hacia abajo si el número es negativo.</translation>
    </message>
    <message>
        <source>Puts the sprite this high, from -180 at the bottom to 180 at the top.</source>
        <translation>Coloca el objeto a esta altura, desde -180 abajo hasta 180 arriba.</translation>
    </message>
    <message>
        <source>Turns the sprite back if it is touching the edge of the stage.</source>
        <translation>Hace que el objeto dé la vuelta si toca el borde del escenario.</translation>
    </message>
    <message>
        <source>Chooses whether the costume spins, flips or stays still when the sprite turns.</source>
        <translation>Elige si el disfraz gira, se voltea o se queda igual cuando el objeto gira.</translation>
    </message>
    <message>
        <source>How far the sprite is to the right of the middle.</source>
        <translation>Cuánto está el objeto a la derecha del centro.</translation>
    </message>
    <message>
        <source>How far the sprite is above the middle.</source>
        <translation>Cuánto está el objeto por encima del centro.</translation>
    </message>
    <message>
        <source>Which way the sprite is pointing, in degrees.</source>
        <translation>Hacia dónde apunta el objeto, en grados.</translation>
    </message>
    <message>
        <source>Hits a drum, then waits for some beats.</source>
        <translation>Toca un tambor y espera unos tiempos.</translation>
    </message>
    <message>
        <source>Stays quiet for some beats.</source>
        <translation>Se queda en silencio durante unos tiempos.</translation>
    </message>
    <message>
        <source>Plays a note. 60 is middle C, and bigger numbers are higher.</source>
        <translation>Toca una nota. 60 es el do central, y los números mayores son más agudos.</translation>
    </message>
    <message>
        <source>Picks the instrument that plays this sprite&apos;s notes.</source>
        <translation>Elige el instrumento que toca las notas de este objeto.</translation>
    </message>
    <message>
        <source>Sets how many beats there are in a minute.</source>
        <translation>Fija cuántos tiempos hay en un minuto.</translation>
    </message>
    <message>
        <source>Makes the music faster, or slower if the number is negative.</source>
        <translation>Hace la música más rápida, o más lenta si el número es negativo.</translation>
    </message>
    <message>
        <source>How many beats there are in a minute.</source>
        <translation>Cuántos tiempos hay en un minuto.</translation>
    </message>
    <message>
        <source>From early Scratch: hits a drum that is picked by its MIDI number.</source>
        <translation>Del Scratch antiguo: toca un tambor elegido por su número MIDI.</translation>
    </message>
    <message>
        <source>From early Scratch: picks an instrument by its MIDI number.</source>
        <translation>Del Scratch antiguo: elige un instrumento por su número MIDI.</translation>
    </message>
    <message>
        <source>The blocks below say what your own block does.</source>
        <translation>Los bloques de abajo dicen qué hace tu propio bloque.</translation>
    </message>
    <message>
        <source>Runs the blocks under this block&apos;s define hat.</source>
        <translation>Ejecuta los bloques que hay bajo el «definir» de este bloque.</translation>
    </message>
    <message>
        <source>The number or text that was put into your own block.</source>
        <translation>El número o el texto que se puso en tu propio bloque.</translation>
    </message>
    <message>
        <source>The true or false that was put into your own block.</source>
        <translation>El verdadero o falso que se puso en tu propio bloque.</translation>
    </message>
    <message>
        <source>Adds two numbers.</source>
        <translation>Suma dos números.</translation>
    </message>
    <message>
        <source>Takes the second number away from the first.</source>
        <translation>Resta el segundo número del primero.</translation>
    </message>
    <message>
        <source>Multiplies two numbers.</source>
        <translation>Multiplica dos números.</translation>
    </message>
    <message>
        <source>Divides the first number by the second.</source>
        <translation>Divide el primer número entre el segundo.</translation>
    </message>
    <message>
        <source>A surprise number between these two. Write 1.0 to get decimals too.</source>
        <translation>Un número sorpresa entre estos dos. Escribe 1.0 para que salgan también decimales.</translation>
    </message>
    <message>
        <source>True if the first is bigger than the second.</source>
        <translation>Verdadero si el primero es mayor que el segundo.</translation>
    </message>
    <message>
        <source>True if the first is smaller than the second.</source>
        <translation>Verdadero si el primero es menor que el segundo.</translation>
    </message>
    <message>
        <source>True if both are the same. Capital letters make no difference.</source>
        <translation>Verdadero si los dos son iguales. Las mayúsculas no importan.</translation>
    </message>
    <message>
        <source>True only if both are true.</source>
        <translation>Verdadero solo si los dos son verdaderos.</translation>
    </message>
    <message>
        <source>True if one or both are true.</source>
        <translation>Verdadero si uno o los dos son verdaderos.</translation>
    </message>
    <message>
        <source>Turns true into false, and false into true.</source>
        <translation>Convierte verdadero en falso, y falso en verdadero.</translation>
    </message>
    <message>
        <source>Sticks two pieces of text together.</source>
        <translation>Une dos textos.</translation>
    </message>
    <message>
        <source>One letter of some text. The first is number 1.</source>
        <translation>Una letra de un texto. La primera es la número 1.</translation>
    </message>
    <message>
        <source>How many letters some text has, counting spaces.</source>
        <translation>Cuántas letras tiene un texto, contando los espacios.</translation>
    </message>
    <message>
        <source>True if the second text is somewhere inside the first.</source>
        <translation>Verdadero si un texto está en alguna parte dentro del otro.</translation>
    </message>
    <message>
        <source>What is left over when the first number is divided by the second.</source>
        <translation>Lo que sobra al dividir el primer número entre el segundo.</translation>
    </message>
    <message>
        <source>The nearest whole number.</source>
        <translation>El número entero más cercano.</translation>
    </message>
    <message>
        <source>Works out a square root, a sine or another function. Angles are in degrees.</source>
        <translation>Calcula una raíz cuadrada, un seno u otra función. Los ángulos van en grados.</translation>
    </message>
    <message>
        <source>Rubs out every pen line and stamp.</source>
        <translation>Borra todas las líneas del lápiz y todos los sellos.</translation>
    </message>
    <message>
        <source>Prints a picture of the sprite on the stage.</source>
        <translation>Estampa una imagen del objeto en el escenario.</translation>
    </message>
    <message>
        <source>Makes the sprite draw a line wherever it goes.</source>
        <translation>Hace que el objeto dibuje una línea por donde pasa.</translation>
    </message>
    <message>
        <source>Makes the sprite stop drawing.</source>
        <translation>Hace que el objeto deje de dibujar.</translation>
    </message>
    <message>
        <source>Picks the colour that the pen draws with.</source>
        <translation>Elige el color con el que dibuja el lápiz.</translation>
    </message>
    <message>
        <source>Changes the pen&apos;s colour, or how rich, bright or see-through it is.</source>
        <translation>Cambia el color del lápiz, o lo intenso, brillante o transparente que es.</translation>
    </message>
    <message>
        <source>Sets the pen&apos;s colour, or how rich, bright or see-through it is, from 0 to 100.</source>
        <translation>Fija el color del lápiz, o lo intenso, brillante o transparente que es, de 0 a 100.</translation>
    </message>
    <message>
        <source>Makes the line thicker, or thinner if the number is negative.</source>
        <translation>Hace la línea más gruesa, o más fina si el número es negativo.</translation>
    </message>
    <message>
        <source>Sets how thick the line is.</source>
        <translation>Fija el grosor de la línea.</translation>
    </message>
    <message>
        <source>From Scratch 2: sets how light the pen is, from 0 to 100.</source>
        <translation>De Scratch 2: fija lo claro que es el lápiz, de 0 a 100.</translation>
    </message>
    <message>
        <source>From Scratch 2: makes the pen lighter or darker.</source>
        <translation>De Scratch 2: hace el lápiz más claro o más oscuro.</translation>
    </message>
    <message>
        <source>From Scratch 2: picks a colour of the rainbow, from 0 to 200.</source>
        <translation>De Scratch 2: elige un color del arcoíris, de 0 a 200.</translation>
    </message>
    <message>
        <source>From Scratch 2: moves the pen&apos;s colour along the rainbow.</source>
        <translation>De Scratch 2: mueve el color del lápiz por el arcoíris.</translation>
    </message>
    <message>
        <source>True if the sprite is touching the mouse, the edge or another sprite.</source>
        <translation>Verdadero si el objeto toca el ratón, el borde u otro objeto.</translation>
    </message>
    <message>
        <source>True if the sprite is touching this colour.</source>
        <translation>Verdadero si el objeto toca este color.</translation>
    </message>
    <message>
        <source>True if the first colour, on this sprite, is touching the second colour.</source>
        <translation>Verdadero si el primer color, en este objeto, toca el segundo color.</translation>
    </message>
    <message>
        <source>How many steps it is to the mouse or to the center of another sprite.</source>
        <translation>Cuántos pasos hay hasta el ratón o hasta el centro de otro objeto.</translation>
    </message>
    <message>
        <source>Asks a question and waits for someone to type an answer.</source>
        <translation>Hace una pregunta y espera a que alguien escriba una respuesta.</translation>
    </message>
    <message>
        <source>What was typed for the last question.</source>
        <translation>Lo que se escribió en la última pregunta.</translation>
    </message>
    <message>
        <source>True while this key is held down.</source>
        <translation>Verdadero mientras esta tecla está presionada.</translation>
    </message>
    <message>
        <source>True while the mouse button is held down.</source>
        <translation>Verdadero mientras el botón del ratón está presionado.</translation>
    </message>
    <message>
        <source>How far the mouse is to the right of the middle.</source>
        <translation>Cuánto está el ratón a la derecha del centro.</translation>
    </message>
    <message>
        <source>How far the mouse is above the middle.</source>
        <translation>Cuánto está el ratón por encima del centro.</translation>
    </message>
    <message>
        <source>Chooses whether a player can drag the sprite in full screen.</source>
        <translation>Elige si quien juega puede arrastrar el objeto en pantalla completa.</translation>
    </message>
    <message>
        <source>How loud the room is. It is -1 when no microphone is listening.</source>
        <translation>Cuánto ruido hay en la sala. Vale -1 si no hay un micrófono escuchando.</translation>
    </message>
    <message>
        <source>How many seconds have passed since the green flag or the last reset.</source>
        <translation>Cuántos segundos han pasado desde la bandera verde o el último reinicio.</translation>
    </message>
    <message>
        <source>Puts the timer back to 0.</source>
        <translation>Vuelve a poner el cronómetro en 0.</translation>
    </message>
    <message>
        <source>Looks up something about another sprite or the stage.</source>
        <translation>Consulta un dato de otro objeto o del escenario.</translation>
    </message>
    <message>
        <source>A part of today&apos;s date or of the time right now.</source>
        <translation>Una parte de la fecha de hoy o de la hora actual.</translation>
    </message>
    <message>
        <source>How many days have passed since the year 2000 began.</source>
        <translation>Cuántos días han pasado desde que empezó el año 2000.</translation>
    </message>
    <message>
        <source>In Scratch, the name of the player. Here it is empty.</source>
        <translation>En Scratch, el nombre de quien juega. Aquí está vacío.</translation>
    </message>
    <message>
        <source>True if the loudness is more than 10.</source>
        <translation>Verdadero si el volumen del sonido es mayor que 10.</translation>
    </message>
    <message>
        <source>Plays a sound and waits for it to finish.</source>
        <translation>Toca un sonido y espera a que termine.</translation>
    </message>
    <message>
        <source>Starts a sound and goes straight on to the next block.</source>
        <translation>Inicia un sonido y pasa al siguiente bloque sin esperar.</translation>
    </message>
    <message>
        <source>Stops every sound that is playing.</source>
        <translation>Detiene todos los sonidos que están sonando.</translation>
    </message>
    <message>
        <source>Makes sounds higher or lower, or moves them left or right.</source>
        <translation>Hace los sonidos más agudos o más graves, o los mueve a la izquierda o a la derecha.</translation>
    </message>
    <message>
        <source>Sets how high sounds are, or which side they come from. 0 is normal.</source>
        <translation>Fija lo agudos que son los sonidos, o de qué lado vienen. 0 es lo normal.</translation>
    </message>
    <message>
        <source>Turns off all sound effects.</source>
        <translation>Quita todos los efectos de sonido.</translation>
    </message>
    <message>
        <source>Makes sounds louder, or quieter if the number is negative.</source>
        <translation>Hace los sonidos más fuertes, o más suaves si el número es negativo.</translation>
    </message>
    <message>
        <source>Sets how loud sounds are, from 0 to 100.</source>
        <translation>Fija el volumen de los sonidos, de 0 a 100.</translation>
    </message>
    <message>
        <source>How loud this sprite&apos;s sounds are, from 0 to 100.</source>
        <translation>El volumen de los sonidos de este objeto, de 0 a 100.</translation>
    </message>
    <message>
        <source>What this variable is holding now.</source>
        <translation>Lo que esta variable guarda ahora.</translation>
    </message>
    <message>
        <source>Puts a number or some text into a variable.</source>
        <translation>Pone un número o un texto en una variable.</translation>
    </message>
    <message>
        <source>Adds to a variable, or takes away if the number is negative.</source>
        <translation>Suma a una variable, o resta si el número es negativo.</translation>
    </message>
    <message>
        <source>Shows a variable on the stage.</source>
        <translation>Muestra una variable en el escenario.</translation>
    </message>
    <message>
        <source>Stops showing a variable on the stage.</source>
        <translation>Deja de mostrar una variable en el escenario.</translation>
    </message>
    <message>
        <source>Begins a check, on a fresh run of the learner&apos;s project.</source>
        <translation>Empieza una prueba, con una ejecución nueva del proyecto del estudiante.</translation>
    </message>
    <message>
        <source>Offers this hint if one of the expectations below it is missed. Several in a row are given one at a time.</source>
        <translation>Ofrece esta pista si no se cumple algo de lo que se espera debajo. Si hay varias seguidas, se dan de una en una.</translation>
    </message>
    <message>
        <source>Fails the check unless this is true now. The text tells the learner what was expected.</source>
        <translation>La prueba falla si esto no es verdadero ahora. El texto le dice al estudiante qué se esperaba.</translation>
    </message>
    <message>
        <source>Lets frames pass until this is true, and fails the check if that takes too long.</source>
        <translation>Deja pasar fotogramas hasta que esto sea verdadero. Si tarda demasiado, la prueba falla.</translation>
    </message>
    <message>
        <source>Lets frames pass, and fails the check if this is false in any of them.</source>
        <translation>Deja pasar fotogramas. Si esto es falso en alguno, la prueba falla.</translation>
    </message>
    <message>
        <source>Lets frames pass, and fails the check if this is true in any of them.</source>
        <translation>Deja pasar fotogramas. Si esto es verdadero en alguno, la prueba falla.</translation>
    </message>
    <message>
        <source>Runs the learner&apos;s project for this many frames. There are 30 in a second.</source>
        <translation>Ejecuta el proyecto del estudiante durante este número de fotogramas. Hay 30 en un segundo.</translation>
    </message>
    <message>
        <source>Runs the learner&apos;s project until this is true. It never fails the check.</source>
        <translation>Ejecuta el proyecto del estudiante hasta que esto sea verdadero. Nunca hace fallar la prueba.</translation>
    </message>
    <message>
        <source>Starts the learner&apos;s project again as it was handed in, to try another situation.</source>
        <translation>Reinicia el proyecto del estudiante tal como se entregó, para probar otra situación.</translation>
    </message>
    <message>
        <source>Clicks the green flag again, keeping variables and positions as they are.</source>
        <translation>Vuelve a hacer clic en la bandera verde, y deja las variables y las posiciones como están.</translation>
    </message>
    <message>
        <source>Moves one of the learner&apos;s sprites. At the start of a run it wins over the learner&apos;s own start position.</source>
        <translation>Mueve un objeto del estudiante. Al inicio de una ejecución, manda sobre la posición inicial que puso el estudiante.</translation>
    </message>
    <message>
        <source>Moves or turns a sprite. Its top and bottom are those of its picture, whatever the costume.</source>
        <translation>Mueve o gira un objeto. Su parte de arriba y de abajo son las de su imagen, con cualquier disfraz.</translation>
    </message>
    <message>
        <source>Presses a key and keeps it down.</source>
        <translation>Presiona una tecla y la mantiene presionada.</translation>
    </message>
    <message>
        <source>Lets go of a key.</source>
        <translation>Suelta una tecla.</translation>
    </message>
    <message>
        <source>Clicks the middle of a sprite, which takes one frame.</source>
        <translation>Hace clic en el centro de un objeto, lo que tarda un fotograma.</translation>
    </message>
    <message>
        <source>Answers the question that the learner&apos;s project is asking.</source>
        <translation>Responde a la pregunta que hace el proyecto del estudiante.</translation>
    </message>
    <message>
        <source>Measures a sprite from how it moves, in steps and frames.</source>
        <translation>Mide un objeto por cómo se mueve, en pasos y fotogramas.</translation>
    </message>
    <message>
        <source>How far a sprite has moved in the last few frames, up to 90.</source>
        <translation>Cuánto se ha movido un objeto en los últimos fotogramas, hasta 90.</translation>
    </message>
    <message>
        <source>From the top of the second sprite up to the bottom of the first. Below zero if it has sunk in.</source>
        <translation>Desde lo alto del segundo objeto hasta la base del primero. Menor que cero si se ha hundido.</translation>
    </message>
    <message>
        <source>The room between two sprites in any direction. Below zero if they overlap.</source>
        <translation>El espacio entre dos objetos en cualquier dirección. Menor que cero si se superponen.</translation>
    </message>
    <message>
        <source>From the middle of one sprite&apos;s picture to the middle of the other&apos;s.</source>
        <translation>Desde el centro de la imagen de un objeto hasta el centro de la del otro.</translation>
    </message>
    <message>
        <source>Where the second sprite is, seen from the first: 0 is above and 90 is to the right.</source>
        <translation>Dónde está el segundo objeto, visto desde el primero: 0 es arriba y 90 es a la derecha.</translation>
    </message>
    <message>
        <source>The text in a sprite&apos;s bubble.</source>
        <translation>El texto del globo de un objeto.</translation>
    </message>
    <message>
        <source>Stands for a clone wherever a sprite is asked for. The first one made is 1.</source>
        <translation>Representa a un clon donde se pida un objeto. El primero que se creó es el 1.</translation>
    </message>
    <message>
        <source>How many frames have passed since the green flag.</source>
        <translation>Cuántos fotogramas han pasado desde la bandera verde.</translation>
    </message>
    <message>
        <source>Gives a number a name, under which the learner is told it after a miss.</source>
        <translation>Da a un número el nombre con el que se le muestra al estudiante tras un fallo.</translation>
    </message>
    <message>
        <source>Whether two numbers are close enough.</source>
        <translation>Si dos números están lo bastante cerca.</translation>
    </message>
    <message>
        <source>Whether two of the learner&apos;s sprites touch.</source>
        <translation>Si dos objetos del estudiante se tocan.</translation>
    </message>
    <message>
        <source>Whether a sprite or clone is there.</source>
        <translation>Si existe un objeto o un clon.</translation>
    </message>
    <message>
        <source>In Scratch, true if the computer is on the internet. In Windfall it is always false.</source>
        <translation>En Scratch, verdadero si la computadora tiene internet. En Windfall siempre es falso.</translation>
    </message>
    <message>
        <source>Begins a check that earns nothing, but without which no marks count. It is for what the starter does already.</source>
        <translation>Empieza una prueba que no da puntos, pero sin la cual no cuenta ninguno. Es para lo que ya hace el proyecto inicial.</translation>
    </message>
    <message>
        <source>Drops the sprite from high up, and looks at every step of its fall.</source>
        <translation>Suelta el objeto desde lo alto y mira cada paso de su caída.</translation>
    </message>
    <message>
        <source>Drops the sprite, and measures how much its y velocity changes in each frame.</source>
        <translation>Suelta el objeto y mide cuánto cambia su velocidad en y en cada fotograma.</translation>
    </message>
    <message>
        <source>Drops the sprite several times, with the ground at other heights. It must stop there each time.</source>
        <translation>Suelta el objeto varias veces, con el suelo a distintas alturas. Debe detenerse allí cada vez.</translation>
    </message>
    <message>
        <source>Presses the key, with the ground at two heights. &quot;Only from&quot; also presses it in the air.</source>
        <translation>Presiona la tecla, con el suelo a dos alturas. «Solo desde» también la presiona en el aire.</translation>
    </message>
    <message>
        <source>Drops the sprite, and measures how high it bounces.</source>
        <translation>Suelta el objeto y mide hasta qué altura rebota.</translation>
    </message>
    <message>
        <source>Follows the first sprite round the second. A nudge tells gravity from a circle that is only drawn.</source>
        <translation>Sigue al primer objeto alrededor del segundo. Un empujoncito distingue la gravedad de un círculo que solo se dibuja.</translation>
    </message>
    <message>
        <source>Follows every clone of the sprite for some seconds.</source>
        <translation>Sigue a cada clon del objeto durante unos segundos.</translation>
    </message>
    <message>
        <source>Runs the project by itself and with each arrow key held. The middle of the sprite must never pass an edge.</source>
        <translation>Ejecuta el proyecto sin teclas y con cada flecha presionada. El centro del objeto nunca debe pasar de un borde.</translation>
    </message>
    <message>
        <source>Waits out a pause at the start, and undoes a late &quot;go to&quot;. It fails the check if the sprite never moves.</source>
        <translation>Deja pasar una pausa al inicio y deshace un «ir a» tardío. La prueba falla si el objeto nunca se mueve.</translation>
    </message>
    <message>
        <source>A hint that is passed over if the learner already has blocks like those in its mouth. An empty slot there stands for anything.</source>
        <translation>Una pista que se omite si el estudiante ya tiene bloques como los de su boca. Allí, un hueco vacío vale por cualquier cosa.</translation>
    </message>
    <message>
        <source>Sets one of the learner&apos;s variables, as its slider would.</source>
        <translation>Da un valor a una variable del estudiante, como lo haría su deslizador.</translation>
    </message>
</context>
<context>
    <name>Blocks</name>
    <message>
        <source>green flag</source>
        <translation>bandera verde</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
</context>
<context>
    <name>Casting</name>
    <message>
        <source>Is &quot;%1&quot; or &quot;%2&quot; meant to be %3? These marks are for &quot;%1&quot;. The other gets %4.</source>
        <translation>¿Cuál hace de %3: «%1» o «%2»? Estos puntos son para «%1». El otro obtiene %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does what %2 should. These marks are for %2.</source>
        <translation>«%1» hace lo que debería hacer %2. Estos puntos son para %2.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>%1 never gets to this block, because the block above it starts a &quot;forever&quot; and waits for it to end. Should they be two scripts?</source>
        <translation>%1 nunca llega a este bloque, porque el de arriba inicia un «por siempre» y espera a que termine. ¿Deberían ser dos programas?</translation>
    </message>
    <message>
        <source>%1 waits here until it touches %2, but nothing moves it while it waits. Should a block from below be inside the loop?</source>
        <translation>%1 espera aquí hasta tocar %2, pero no se mueve mientras espera. ¿Debería ir dentro del bucle algún bloque de abajo?</translation>
    </message>
    <message>
        <source>%1 never gets past this block, because nothing can make its question come true. What should end it?</source>
        <translation>%1 nunca pasa de este bloque, porque nada puede hacer que su pregunta sea verdadera. ¿Qué debería terminarlo?</translation>
    </message>
    <message>
        <source>This block turns &quot;%2&quot; of %1 round, from %3 to %4, and in the same bounce another one turns it back. Are both needed?</source>
        <translation>Este bloque invierte «%2» de %1, de %3 a %4, y en el mismo rebote otro la vuelve a invertir. ¿Hacen falta los dos?</translation>
    </message>
    <message>
        <source>At a bounce, &quot;%2&quot; of %1 goes from %3 to %4, so it leaves faster than it came. Can a real ball do that?</source>
        <translation>En un rebote, «%2» de %1 pasa de %3 a %4, así que sale más rápido de lo que llegó. ¿Puede hacer eso una pelota real?</translation>
    </message>
    <message>
        <source>When %1 hits, &quot;%2&quot; goes from %3 to %4, so it only slows down and never turns round. Which sign should it have afterwards?</source>
        <translation>Cuando %1 choca, «%2» pasa de %3 a %4, así que solo frena y nunca cambia de sentido. ¿Qué signo debería tener después?</translation>
    </message>
    <message>
        <source>%1 bounces once, but the next time it stops dead, although &quot;%2&quot; is %3. What is different the second time?</source>
        <translation>%1 rebota una vez, pero a la siguiente se para en seco, aunque «%2» vale %3. ¿Qué cambia la segunda vez?</translation>
    </message>
    <message>
        <source>%1 always leaves the ground with &quot;%2&quot; at %4, however fast it came, so it bounces for ever. What should a bounce depend on?</source>
        <translation>%1 siempre sale del suelo con «%2» en %4, llegue rápido o despacio, así que rebota para siempre. ¿De qué debería depender un rebote?</translation>
    </message>
    <message>
        <source>%1 looks only once whether something is pressed, and never again. What would make it keep on looking?</source>
        <translation>%1 mira una sola vez si hay algo presionado, y nunca más. ¿Qué haría que siguiera mirando?</translation>
    </message>
    <message>
        <source>%1 looks only once whether it is touching something, at the very start. What would make it keep on looking?</source>
        <translation>%1 mira una sola vez si toca algo, justo al principio. ¿Qué haría que siguiera mirando?</translation>
    </message>
    <message>
        <source>%1 asks whether it is touching the colour %2, but no other sprite or backdrop has exactly that colour. Can you pick it from the stage with the dropper?</source>
        <translation>%1 pregunta si toca el color %2, pero ningún otro objeto ni fondo tiene justo ese color. ¿Puedes elegirlo del escenario con el cuentagotas?</translation>
    </message>
    <message>
        <source>%1 waits for the timer to be exactly %2, but the timer jumps on by a thirtieth of a second at a time. Which question would still be true a moment later?</source>
        <translation>%1 espera a que el cronómetro marque justo %2, pero el cronómetro avanza a saltos de 1/30 de segundo. ¿Qué pregunta seguiría siendo verdadera un momento después?</translation>
    </message>
    <message>
        <source>%1 waits for &quot;%2&quot; to be exactly %3, but it steps from %4 straight to %5. Which question would be true on the far side too?</source>
        <translation>%1 espera a que «%2» valga justo %3, pero salta de %4 directamente a %5. ¿Qué pregunta sería verdadera también después de pasarse?</translation>
    </message>
    <message>
        <source>The key makes &quot;%2&quot; %3, but this block of %1 sets it to 0 again before anything has moved. Which of the two should come last?</source>
        <translation>La tecla da a «%2» el valor %3, pero este bloque de %1 la vuelve a poner en 0 antes de que nada se mueva. ¿Cuál de los dos debería ir al final?</translation>
    </message>
    <message>
        <source>While the key is held, %1 jumps again and again in mid-air, so it can fly. What has to be true before a real jump?</source>
        <translation>Mientras la tecla está presionada, %1 salta una y otra vez en el aire, así que puede volar. ¿Qué tiene que cumplirse antes de un salto real?</translation>
    </message>
    <message>
        <source>A script that nothing starts</source>
        <translation>Un programa que nada inicia</translation>
    </message>
    <message>
        <source>A variable&apos;s name typed as a word</source>
        <translation>El nombre de una variable escrito como palabra</translation>
    </message>
    <message>
        <source>&quot;Touching&quot; left on the mouse pointer</source>
        <translation>«¿tocando?» se quedó en el puntero del ratón</translation>
    </message>
    <message>
        <source>A colour that is nowhere on the stage</source>
        <translation>Un color que no está en el escenario</translation>
    </message>
    <message>
        <source>A message that nobody receives or sends</source>
        <translation>Un mensaje que nadie recibe o envía</translation>
    </message>
    <message>
        <source>A key or touch that is tested only once</source>
        <translation>Una tecla o un contacto que se mira una sola vez</translation>
    </message>
    <message>
        <source>Blocks after a loop that never ends</source>
        <translation>Bloques después de un bucle que nunca termina</translation>
    </message>
    <message>
        <source>Infinity or NaN</source>
        <translation>Infinity o NaN</translation>
    </message>
    <message>
        <source>Clones that share one velocity</source>
        <translation>Clones que comparten una misma velocidad</translation>
    </message>
    <message>
        <source>A velocity that moves nothing</source>
        <translation>Una velocidad que no mueve nada</translation>
    </message>
    <message>
        <source>A velocity that is set anew in every round</source>
        <translation>Una velocidad que se reinicia en cada vuelta</translation>
    </message>
    <message>
        <source>Gravity with the wrong sign</source>
        <translation>Gravedad con el signo equivocado</translation>
    </message>
    <message>
        <source>A number that &quot;=&quot; waits for is stepped over</source>
        <translation>Se salta el número que espera un «=»</translation>
    </message>
    <message>
        <source>A sprite that passes through what it tests for</source>
        <translation>Un objeto que atraviesa lo que debería detectar</translation>
    </message>
    <message>
        <source>A sprite that is stuck in the ground</source>
        <translation>Un objeto atascado en el suelo</translation>
    </message>
    <message>
        <source>A bounce that no ball would make</source>
        <translation>Un rebote que ninguna pelota daría</translation>
    </message>
    <message>
        <source>A fall that does not end on the ground</source>
        <translation>Una caída que no termina en el suelo</translation>
    </message>
    <message>
        <source>A velocity that grows while the sprite stands</source>
        <translation>Una velocidad que crece con el objeto quieto</translation>
    </message>
    <message>
        <source>A velocity that the green flag does not reset</source>
        <translation>Una velocidad que la bandera verde no reinicia</translation>
    </message>
    <message>
        <source>A jump that is undone before it begins</source>
        <translation>Un salto que se anula antes de empezar</translation>
    </message>
    <message>
        <source>A jump that works in the air too</source>
        <translation>Un salto que también funciona en el aire</translation>
    </message>
    <message>
        <source>A move between working out a pull and using it</source>
        <translation>Un movimiento entre calcular una atracción y usarla</translation>
    </message>
    <message>
        <source>Motion without a loop</source>
        <translation>Movimiento sin bucle</translation>
    </message>
    <message>
        <source>Motion that gravity would not make</source>
        <translation>Un movimiento que la gravedad no produciría</translation>
    </message>
    <message>
        <source>%1 waits for the message &quot;%2&quot;, but no script sends it. Which script should?</source>
        <translation>%1 espera el mensaje «%2», pero ningún programa lo envía. ¿Qué programa debería enviarlo?</translation>
    </message>
    <message>
        <source>%1 sends the message &quot;%2&quot;, but no script receives it. Which sprite should be listening?</source>
        <translation>%1 envía el mensaje «%2», pero ningún programa lo recibe. ¿Qué objeto debería estar escuchando?</translation>
    </message>
    <message>
        <source>%1 falls right through %2, and only the edge of the stage stops it. How could it find out that it has landed?</source>
        <translation>%1 atraviesa %2 al caer y solo se detiene en el borde del escenario. ¿Cómo podría saber que ha aterrizado?</translation>
    </message>
    <message>
        <source>%1 keeps moving towards the middle of %2, and ends up inside it. When should it stop falling?</source>
        <translation>%1 sigue moviéndose hacia el centro de %2 y acaba dentro. ¿Cuándo debería dejar de caer?</translation>
    </message>
    <message>
        <source>%1 goes back up by %3 here, and is left hanging in the air above %2. How far does it need to go back?</source>
        <translation>Aquí %1 vuelve a subir %3 y se queda flotando sobre %2. ¿Cuánto necesita retroceder?</translation>
    </message>
    <message>
        <source>%1 falls only until it first touches %2. After that it can walk off into the air, and nothing pulls it back. Does gravity ever stop?</source>
        <translation>%1 solo cae hasta que toca %2 por primera vez. Después puede caminar por el aire sin que nada lo haga bajar. ¿La gravedad se detiene alguna vez?</translation>
    </message>
    <message>
        <source>%1 works out the pull, then moves, and only then changes &quot;%2&quot;. So every step uses an old velocity, and lands a little too far out. Which order would be better?</source>
        <translation>%1 calcula la atracción, luego se mueve y solo entonces cambia «%2». Así cada paso usa una velocidad vieja y acaba un poco más afuera de lo debido. ¿Qué orden sería mejor?</translation>
    </message>
    <message>
        <source>In %1, &quot;%2&quot; is typed as a word, so it is only letters and not the variable&apos;s number. Where is the round block called &quot;%2&quot;?</source>
        <translation>En %1, «%2» está escrito como palabra, así que son solo letras y no el número de la variable. ¿Dónde está el bloque redondo llamado «%2»?</translation>
    </message>
    <message>
        <source>This run begins with &quot;%2&quot; at %3 and ends with it at %4, and the next green flag will begin there. What should %1 do with it at the start?</source>
        <translation>Esta ejecución empieza con «%2» en %3 y termina con ella en %4, y la próxima bandera verde empezará ahí. ¿Qué debería hacer %1 con ella al principio?</translation>
    </message>
    <message>
        <source>There are no scripts yet, so nothing happens. Which block could start one?</source>
        <translation>Todavía no hay programas, así que no pasa nada. ¿Qué bloque podría iniciar uno?</translation>
    </message>
    <message>
        <source>%1 has a block of its own called &quot;%2&quot;, but no script uses it. Where should it run?</source>
        <translation>%1 tiene un bloque propio llamado «%2», pero ningún programa lo usa. ¿Dónde debería ejecutarse?</translation>
    </message>
    <message>
        <source>These blocks of %1 never run, because there is no hat block on top of them. What should start them?</source>
        <translation>Estos bloques de %1 nunca se ejecutan, porque no tienen encima un bloque de inicio. ¿Qué debería iniciarlos?</translation>
    </message>
    <message>
        <source>%1 moves by &quot;%2&quot; only once, in the first frame. What would make it go on moving?</source>
        <translation>%1 se mueve según «%2» una sola vez, en el primer fotograma. ¿Qué haría que siguiera moviéndose?</translation>
    </message>
    <message>
        <source>All the blocks of %1 are done in the first frame, so nobody sees it move. What would make it take step after step?</source>
        <translation>Todos los bloques de %1 terminan en el primer fotograma, así que nadie ve el movimiento. ¿Qué haría que diera un paso tras otro?</translation>
    </message>
    <message>
        <source>In frame %2, &quot;%3&quot; of %1 has grown so large that it becomes %4. What keeps making it bigger?</source>
        <translation>En el fotograma %2, «%3» de %1 ha crecido tanto que se convierte en %4. ¿Qué la hace crecer sin parar?</translation>
    </message>
    <message>
        <source>In frame %2, this block of %1 gives %3, which is no number that can be used. What number goes into it there?</source>
        <translation>En el fotograma %2, este bloque de %1 da %3, que no es un número que se pueda usar. ¿Qué número le entra ahí?</translation>
    </message>
    <message>
        <source>In frame %2, this block of %1 divides by 0 and gives %3. Why is its second number 0 there?</source>
        <translation>En el fotograma %2, este bloque de %1 divide entre 0 y da %3. ¿Por qué su segundo número es 0 ahí?</translation>
    </message>
    <message>
        <source>In frame %4, %1 goes %3 steps at once and jumps right over %2, so it is never seen touching it. How could it look more often on the way?</source>
        <translation>En el fotograma %4, %1 avanza %3 pasos de golpe y se salta %2, así que nunca se ve que se toquen. ¿Cómo podría mirar más veces por el camino?</translation>
    </message>
    <message>
        <source>%1 goes %3 steps at once, so it touches %2 only by luck: from a slightly different height it would jump right over it. How could it look more often on the way?</source>
        <translation>%1 avanza %3 pasos de golpe, así que toca %2 solo por suerte: desde una altura un poco distinta pasaría de largo. ¿Cómo podría mirar más veces por el camino?</translation>
    </message>
    <message>
        <source>All the clones of %1 change the same &quot;%2&quot;, because it is a variable for all sprites. How could each clone have one of its own?</source>
        <translation>Todos los clones de %1 cambian la misma «%2», porque es una variable para todos los objetos. ¿Cómo podría tener cada clon la suya?</translation>
    </message>
    <message>
        <source>%2 stands still, but &quot;%3&quot; keeps growing, from %4 to %5 in less than a second. What should a velocity be while something stands?</source>
        <translation>%2 no se mueve, pero «%3» sigue creciendo, de %4 a %5 en menos de un segundo. ¿Cuánto debería valer la velocidad de algo que está quieto?</translation>
    </message>
    <message>
        <source>%1 is still inside %2 in the frame after its bounce, so &quot;%3&quot; is turned round again and again. How could it get out first?</source>
        <translation>%1 sigue dentro de %2 en el fotograma siguiente al rebote, así que «%3» se invierte una y otra vez. ¿Cómo podría salir primero?</translation>
    </message>
    <message>
        <source>%1 sinks slowly into %2. This block stops it, but in every frame gravity moves it down a little again. What could push it back out?</source>
        <translation>%1 se hunde poco a poco en %2. Este bloque frena la caída, pero en cada fotograma la gravedad lo baja otro poco. ¿Qué podría empujarlo hacia fuera?</translation>
    </message>
    <message>
        <source>%1 should climb out here, but it repeats until it touches %2, and it is touching already. When should the climbing stop?</source>
        <translation>Aquí %1 debería subir hasta salir, pero repite hasta tocar %2, y ya se están tocando. ¿Cuándo debería dejar de subir?</translation>
    </message>
    <message>
        <source>%1 glides down to a fixed height at one speed, whether %2 is there or not. What does a real fall do, and what ends it?</source>
        <translation>%1 se desliza hasta una altura fija con rapidez constante, esté ahí %2 o no. ¿Qué hace una caída real, y qué la termina?</translation>
    </message>
    <message>
        <source>%1 falls at %2 steps a frame, and then all at once at %3. Does a real fall have two speeds?</source>
        <translation>%1 cae a %2 pasos por fotograma y, de repente, a %3. ¿Una caída real cambia así de golpe su rapidez?</translation>
    </message>
    <message>
        <source>The whole fall of %1 happens in one frame, so nobody sees it. Which part should run without screen refresh, and which should not?</source>
        <translation>Toda la caída de %1 ocurre en un fotograma, así que nadie la ve. ¿Qué parte debería ejecutarse al instante, y cuál no?</translation>
    </message>
    <message>
        <source>The jump of %1 ends with a snap of %2 steps, where no other step is longer than %3. Do its steps up and its steps down add up to the same?</source>
        <translation>El salto de %1 termina con un tirón de %2 pasos, cuando ningún otro paso mide más de %3. ¿Suman lo mismo sus pasos de subida y los de bajada?</translation>
    </message>
    <message>
        <source>%1 asks whether it is touching the mouse-pointer, and nothing else can stop its fall. What should it land on? Look at the little menu in this block.</source>
        <translation>%1 pregunta si toca el puntero del ratón, y nada más puede detener su caída. ¿Sobre qué debería aterrizar? Mira el pequeño menú de este bloque.</translation>
    </message>
    <message>
        <source>%1 sets &quot;%2&quot; back to %3 in every round of the loop, so it can never build up. When should that happen?</source>
        <translation>%1 vuelve a poner «%2» en %3 en cada vuelta del bucle, así que nunca puede crecer. ¿Cuándo debería pasar eso?</translation>
    </message>
    <message>
        <source>%1 keeps changing &quot;%2&quot;, but no block moves by it. Which block should use it?</source>
        <translation>%1 cambia «%2» sin parar, pero ningún bloque la usa para moverse. ¿Qué bloque debería usarla?</translation>
    </message>
    <message>
        <source>%1 uses &quot;%2&quot; as a place to be. Is a velocity a place, or how far to move in each frame?</source>
        <translation>%1 usa «%2» como un lugar donde estar. ¿Una velocidad es un lugar, o cuánto moverse en cada fotograma?</translation>
    </message>
    <message>
        <source>%1 goes up and sticks at the top of the stage. In Scratch a bigger y is higher, so which sign makes things fall?</source>
        <translation>%1 sube y se queda en lo alto del escenario. En Scratch, una y mayor está más arriba. ¿Qué signo hace que las cosas caigan?</translation>
    </message>
    <message>
        <source>This block of %1 makes &quot;%2&quot; bigger, not smaller: it goes from %3 to %4. Should it change the variable, or set it?</source>
        <translation>Este bloque de %1 hace «%2» más grande, no más pequeña: pasa de %3 a %4. ¿Debería sumar a la variable, o darle un valor?</translation>
    </message>
    <message>
        <source>A velocity that is added to itself</source>
        <translation>Una velocidad que se suma a sí misma</translation>
    </message>
    <message>
        <source>A sprite or picture that is not there</source>
        <translation>Un objeto o una imagen que no existe</translation>
    </message>
    <message>
        <source>%1 looks for the sprite &quot;%2&quot;, but this project has none of that name. Which sprite should it be?</source>
        <translation>%1 busca el objeto «%2», pero en este proyecto no hay ninguno con ese nombre. ¿Qué objeto debería ser?</translation>
    </message>
    <message>
        <source>%1 asks for the picture &quot;%2&quot;, but there is none of that name. Which one should it be?</source>
        <translation>%1 pide la imagen «%2», pero no hay ninguna con ese nombre. ¿Cuál debería ser?</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>[OPTIONS]</source>
        <translation>[OPCIONES]</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>Abre el editor.</translation>
    </message>
    <message>
        <source>Explains one command.</source>
        <translation>Explica un comando.</translation>
    </message>
    <message>
        <source>Prints the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Windfall: snap Scratch blocks together and study gravity.</source>
        <translation>Windfall: encaja bloques de Scratch y estudia la gravedad.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>--%1 is given twice.</source>
        <translation>--%1 aparece dos veces.</translation>
    </message>
    <message>
        <source>--%1 needs a value after it.</source>
        <translation>--%1 necesita un valor detrás.</translation>
    </message>
    <message>
        <source>Something is missing. Usage: %1.</source>
        <translation>Falta algo. Uso: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one word too many.</source>
        <translation>Sobra la palabra «%1».</translation>
    </message>
    <message>
        <source>%1 See &quot;windfall %2 --help&quot;.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1 Consulta «windfall %2 --help».</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;. See &quot;windfall --help&quot;.</source>
        <translation>No existe la opción «%1». Consulta «windfall --help».</translation>
    </message>
    <message>
        <source>The editor opens one project and takes no options. See &quot;windfall --help&quot;.</source>
        <translation>El editor abre un solo proyecto y no admite opciones. Consulta «windfall --help».</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>No hay ningún archivo llamado «%1».</translation>
    </message>
    <message>
        <source>There is no command, file or example called &quot;%1&quot;. See &quot;windfall --help&quot;.</source>
        <translation>No hay ningún comando, archivo ni ejemplo llamado «%1». Consulta «windfall --help».</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; must end in .sb3 or .txt.</source>
        <translation>El nombre «%1» debe terminar en .sb3 o .txt.</translation>
    </message>
    <message>
        <source>Saves a project as .sb3 or as script text.</source>
        <translation>Guarda un proyecto como .sb3 o como texto de programas.</translation>
    </message>
    <message>
        <source>Lists the bundled examples.</source>
        <translation>Muestra los ejemplos incluidos.</translation>
    </message>
    <message>
        <source>The name at the start of each line can stand for a project file.</source>
        <translation>El nombre al principio de cada línea sirve como archivo de proyecto.</translation>
    </message>
    <message>
        <source>After the exercise, name a file that ends in .exercise.</source>
        <translation>Después del ejercicio, indica un archivo que termine en .exercise.</translation>
    </message>
    <message>
        <source>Lists the bundled exercises.</source>
        <translation>Muestra los ejercicios incluidos.</translation>
    </message>
    <message>
        <source>With NAME and FILE, saves the teacher&apos;s copy of one, to change in the editor.</source>
        <translation>Con NAME y FILE, guarda la copia del docente de uno, para cambiarla en el editor.</translation>
    </message>
    <message>
        <source>Only one report can go to standard output.</source>
        <translation>Solo un informe puede ir a la salida estándar.</translation>
    </message>
    <message>
        <source>The exercise &quot;%1&quot; has no checks.</source>
        <translation>El ejercicio «%1» no tiene pruebas.</translation>
    </message>
    <message>
        <source>There is nothing to mark in &quot;%1&quot;.</source>
        <translation>No hay nada que calificar en «%1».</translation>
    </message>
    <message>
        <source>Marks submissions.</source>
        <translation>Califica entregas.</translation>
    </message>
    <message>
        <source>EXERCISE is an .exercise file or the name of a bundled one.
A zip of submissions counts as a folder.</source>
        <translation>EXERCISE es un archivo .exercise o el nombre de un ejercicio incluido.
Un zip de entregas cuenta como una carpeta.</translation>
    </message>
    <message>
        <source>Writes a report with a picture of each stage.</source>
        <translation>Escribe un informe con una imagen de cada escenario.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is named twice and would be overwritten. Pick another name.</source>
        <translation>«%1» aparece dos veces y se sobrescribiría. Elige otro nombre.</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 necesita un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>--csv and --watch need each other, as in --csv fall.csv --watch Player.y.</source>
        <translation>--csv y --watch van juntos, como en --csv fall.csv --watch Player.y.</translation>
    </message>
    <message>
        <source>--scale needs --csv and --watch.</source>
        <translation>--scale necesita --csv y --watch.</translation>
    </message>
    <message>
        <source>--scale needs the pixels in a metre, from %1 to %2, not &quot;%3&quot;.</source>
        <translation>--scale necesita los píxeles de un metro, de %1 a %2, no «%3».</translation>
    </message>
    <message>
        <source>Runs a project without a window.</source>
        <translation>Ejecuta un proyecto sin ventana.</translation>
    </message>
    <message>
        <source>The same project, seed and input always give the same result.
&quot;-&quot; as an output file is standard output.</source>
        <translation>El mismo proyecto, la misma semilla y la misma entrada dan siempre el mismo resultado.
«-» como archivo de salida es la salida estándar.</translation>
    </message>
    <message>
        <source>Seed of the random numbers. Default: 1.</source>
        <translation>Semilla de los números aleatorios. Por defecto: 1.</translation>
    </message>
    <message>
        <source>Keys, mouse and answers, as JSON.</source>
        <translation>Teclas, ratón y respuestas, en JSON.</translation>
    </message>
    <message>
        <source>Write the state after every frame, as JSON Lines.</source>
        <translation>Escribe el estado tras cada fotograma, en JSON Lines.</translation>
    </message>
    <message>
        <source>Write the state after the last frame.</source>
        <translation>Escribe el estado tras el último fotograma.</translation>
    </message>
    <message>
        <source>Write the stage after the last frame, as a PNG.</source>
        <translation>Escribe el escenario tras el último fotograma, en PNG.</translation>
    </message>
    <message>
        <source>Write what is watched after every frame, for a spreadsheet.</source>
        <translation>Escribe lo observado tras cada fotograma, para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>A variable, or x, y, &quot;y velocity&quot;, speed, ... May be repeated.</source>
        <translation>Una variable, o x, y, &quot;y velocity&quot;, speed, ... Se puede repetir.</translation>
    </message>
    <message>
        <source>Measure in metres and seconds, with this many pixels in a metre.</source>
        <translation>Mide en metros y segundos, con estos píxeles por metro.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not read whole, so it is not replaced. Pick another name for the new file.</source>
        <translation>«%1» no se leyó entero, así que no se reemplaza. Elige otro nombre para el archivo nuevo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds work that would be lost. Pick another name, or delete it first.</source>
        <translation>«%1» contiene trabajo que se perdería. Elige otro nombre o elimínalo primero.</translation>
    </message>
    <message>
        <source>Standard output did not take the result. Is the disk full?</source>
        <translation>La salida estándar no aceptó el resultado. ¿Está lleno el disco?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds other work and would be overwritten. Is the name of the file to write missing?</source>
        <translation>«%1» contiene otro trabajo y se sobrescribiría. ¿Falta el nombre del archivo que hay que escribir?</translation>
    </message>
    <message>
        <source>The run was cut off after %1 frames. Give --frames for another length.</source>
        <translation>La ejecución se cortó tras %1 fotogramas. Usa --frames para otra duración.</translation>
    </message>
    <message>
        <source>Run exactly N frames. Default: until scripts and input end, at most 9000.</source>
        <translation>Ejecuta justo N fotogramas. Por defecto: hasta que terminen los programas y la entrada, 9000 como máximo.</translation>
    </message>
    <message>
        <source>For spreadsheets that write 9,81: semicolons between the cells.</source>
        <translation>Para hojas de cálculo que escriben 9,81: punto y coma entre las celdas.</translation>
    </message>
    <message>
        <source>--decimal-comma needs --csv.</source>
        <translation>--decimal-comma necesita --csv.</translation>
    </message>
    <message>
        <source>--roster needs --gradebook.</source>
        <translation>--roster necesita --gradebook.</translation>
    </message>
    <message>
        <source>Some names are not UTF-8, so their letters may be wrong. Give their encoding with --names-in, such as Big5, GBK or windows-1252.</source>
        <translation>Algunos nombres no están en UTF-8, así que sus letras pueden estar mal. Indica su codificación con --names-in, como Big5, GBK o windows-1252.</translation>
    </message>
    <message>
        <source>Writes a row for each learner, for a spreadsheet.</source>
        <translation>Escribe una fila por estudiante, para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>The class&apos;s names, as CSV. It shows who is missing.</source>
        <translation>Los nombres de la clase, en CSV. Muestra quién falta.</translation>
    </message>
    <message>
        <source>The encoding of names that are not UTF-8, such as Big5.</source>
        <translation>La codificación de los nombres que no están en UTF-8, como Big5.</translation>
    </message>
    <message>
        <source>Writes a row for each file, for a spreadsheet.</source>
        <translation>Escribe una fila por archivo, para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Say which column to fit, as in --of y.</source>
        <translation>Indica qué columna ajustar, como en --of y.</translation>
    </message>
    <message>
        <source>Say what to fit: --model line or --model parabola.</source>
        <translation>Indica qué ajustar: --model line o --model parabola.</translation>
    </message>
    <message>
        <source>--%1 needs a number, not &quot;%2&quot;.</source>
        <translation>--%1 necesita un número, no «%2».</translation>
    </message>
    <message>
        <source>--from must not be larger than --to.</source>
        <translation>--from no debe ser mayor que --to.</translation>
    </message>
    <message>
        <source>%1 Choose one with --against.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1 Elige una con --against.</translation>
    </message>
    <message>
        <source>The model needs %1 rows with different numbers under &quot;%2&quot;, none of them huge. Rows in range: %3.</source>
        <translation>El modelo necesita %1 filas con números distintos bajo «%2», ninguno enorme. Filas en el rango: %3.</translation>
    </message>
    <message>
        <source>Nothing can be fitted to &quot;%1&quot;. %2</source>
        <extracomment>%2 is a whole sentence that calls the file &quot;it&quot;.</extracomment>
        <translation>No se puede ajustar nada a «%1». %2</translation>
    </message>
    <message>
        <source>Fits a line or a parabola to measurements.</source>
        <translation>Ajusta una recta o una parábola a unas medidas.</translation>
    </message>
    <message>
        <source>FILE is a table from Tracker, phyphox, Vernier, PASCO, a spreadsheet or &quot;windfall run&quot;.
It prints JSON with the points used and the coefficients, lowest power first.</source>
        <translation>FILE es una tabla de Tracker, phyphox, Vernier, PASCO, una hoja de cálculo o «windfall run».
Muestra un JSON con los puntos usados y los coeficientes, empezando por la potencia menor.</translation>
    </message>
    <message>
        <source>The column to fit. Its unit may be left out.</source>
        <translation>La columna que se ajusta. Se puede omitir su unidad.</translation>
    </message>
    <message>
        <source>The column for x. Default: the time.</source>
        <translation>La columna para x. Por defecto: el tiempo.</translation>
    </message>
    <message>
        <source>Either &quot;line&quot; or &quot;parabola&quot;.</source>
        <translation>«line» o «parabola».</translation>
    </message>
    <message>
        <source>Leave out rows whose x is smaller.</source>
        <translation>Omite las filas con x menor.</translation>
    </message>
    <message>
        <source>Leave out rows whose x is larger.</source>
        <translation>Omite las filas con x mayor.</translation>
    </message>
    <message>
        <source>The encoding of a text file that is not UTF-8, such as Big5.</source>
        <translation>La codificación de un archivo de texto que no está en UTF-8, como Big5.</translation>
    </message>
    <message>
        <source>Says what is likely to be wrong with a project&apos;s scripts.</source>
        <translation>Dice qué puede estar mal en los programas de un proyecto.</translation>
    </message>
    <message>
        <source>It prints a line for each cause, the likeliest first, and nothing for a sound project.</source>
        <translation>Muestra una línea por causa, la más probable primero, y nada si el proyecto está bien.</translation>
    </message>
    <message>
        <source>Watch N frames from the green flag. Default: 300.</source>
        <translation>Observa N fotogramas desde la bandera verde. Por defecto: 300.</translation>
    </message>
    <message>
        <source>Print each line as a JSON object.</source>
        <translation>Muestra cada línea como un objeto JSON.</translation>
    </message>
    <message>
        <source>Write the stage in every frame, as a GIF that loops.</source>
        <translation>Escribe el escenario en cada fotograma, como un GIF que se repite.</translation>
    </message>
    <message>
        <source>PROJECT is an .sb3, .sb2, .sb or .txt file, or the name of an example.
Exit status: 0 done, 1 the input is at fault, 2 the command is.
</source>
        <translation>PROJECT es un archivo .sb3, .sb2, .sb o .txt, o el nombre de un ejemplo.
Código de salida: 0 hecho, 1 error en la entrada, 2 error en el comando.
</translation>
    </message>
    <message>
        <source>IN is an .sb3, .sb2, .sb or .txt file, or the name of an example.
OUT ends in .sb3 or .txt. &quot;-&quot; prints the text.</source>
        <translation>IN es un archivo .sb3, .sb2, .sb o .txt, o el nombre de un ejemplo.
OUT termina en .sb3 o .txt. «-» muestra el texto.</translation>
    </message>
</context>
<context>
    <name>DataDialog</name>
    <message>
        <source>Real Data</source>
        <translation>Datos reales</translation>
    </message>
    <message>
        <source>Choose the columns, and click the row where the motion begins.</source>
        <translation>Elige las columnas y haz clic en la fila donde empieza el movimiento.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Unidad de tiempo</translation>
    </message>
    <message>
        <source>Unit of length</source>
        <translation>Unidad de longitud</translation>
    </message>
    <message>
        <source>It counts downwards</source>
        <translation>Cuenta hacia abajo</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>Start where the sprite starts</source>
        <translation>Empezar donde empieza el objeto</translation>
    </message>
    <message>
        <source>Shift the time by</source>
        <translation>Desplazar el tiempo</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>and the zero by</source>
        <translation>y el cero</translation>
    </message>
    <message>
        <source>Show on the Plot</source>
        <translation>Mostrar en la gráfica</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Ninguna columna</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation>milisegundos</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>microsegundos</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutos</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>metros</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>centímetros</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>milímetros</translation>
    </message>
    <message>
        <source>Choose two different columns that have numbers in the same rows.</source>
        <translation>Elige dos columnas distintas que tengan números en las mismas filas.</translation>
    </message>
</context>
<context>
    <name>DataImport</name>
    <message>
        <source>&quot;%1&quot; cannot be used as real data</source>
        <translation>«%1» no sirve como datos reales</translation>
    </message>
    <message>
        <source>There is no sprite to compare it with</source>
        <translation>No hay ningún objeto con el que comparar</translation>
    </message>
    <message>
        <source>Add a sprite, and open the data again.</source>
        <translation>Añade un objeto y vuelve a abrir los datos.</translation>
    </message>
    <message>
        <source>Open Real Data</source>
        <translation>Abrir datos reales</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>There is no table to paste</source>
        <translation>No hay ninguna tabla que pegar</translation>
    </message>
    <message>
        <source>First select the columns in your spreadsheet or in Tracker, and copy them.</source>
        <translation>Primero selecciona las columnas en tu hoja de cálculo o en Tracker, y cópialas.</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>Datos pegados</translation>
    </message>
</context>
<context>
    <name>DataTable</name>
    <message>
        <source>%1 The columns are %2.</source>
        <extracomment>%1 is a whole sentence.</extracomment>
        <translation>%1 Las columnas son %2.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>More than one column is called &quot;%1&quot;.</source>
        <translation>Hay más de una columna llamada «%1».</translation>
    </message>
    <message>
        <source>No column is called &quot;%1&quot;.</source>
        <translation>Ninguna columna se llama «%1».</translation>
    </message>
    <message>
        <source>No column is called &quot;time&quot; or &quot;t&quot;.</source>
        <translation>Ninguna columna se llama «tiempo» ni «t».</translation>
    </message>
    <message>
        <source>More than one column could be the time.</source>
        <translation>Más de una columna podría ser el tiempo.</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. That comma could mark thousands or a fraction. Save the numbers without thousands marks, and with decimal points.</source>
        <translation>La línea %1 tiene «%2» bajo «%3». Esa coma podría marcar miles o decimales. Guarda los números sin separador de miles y con punto decimal.</translation>
    </message>
    <message>
        <source>There are no numbers under &quot;%1&quot;.</source>
        <translation>No hay números bajo «%1».</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. Write plain numbers there, like -1.5, all in one unit.</source>
        <translation>La línea %1 tiene «%2» bajo «%3». Escribe ahí solo números, como -1.5, todos en la misma unidad.</translation>
    </message>
    <message>
        <source>Line %1 has &quot;%2&quot; under &quot;%3&quot;. Rows without a number there are left out.</source>
        <translation>La línea %1 tiene «%2» bajo «%3». Se omiten las filas que no tienen un número ahí.</translation>
    </message>
    <message>
        <source>It has more than %1 columns. Save only those that you need.</source>
        <translation>Tiene más de %1 columnas. Guarda solo las que necesites.</translation>
    </message>
    <message>
        <source>It has more than %1 cells. Save only the columns that you need.</source>
        <translation>Tiene más de %1 celdas. Guarda solo las columnas que necesites.</translation>
    </message>
    <message>
        <source>Its rows have more cells than it has headings. If its numbers have decimal commas, save it with semicolons or tabs between the cells.</source>
        <translation>Sus filas tienen más celdas que encabezados. Si sus números llevan coma decimal, guárdalo con punto y coma o tabulaciones entre las celdas.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It has only one column. Between the cells there must be commas, semicolons or tabs.</source>
        <translation>Solo tiene una columna. Entre las celdas debe haber comas, punto y coma o tabulaciones.</translation>
    </message>
    <message>
        <source>It has no rows of numbers.</source>
        <translation>No tiene filas de números.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Throw this away?</source>
        <translation>¿Descartar esto?</translation>
    </message>
    <message>
        <source>What you have made here is not kept yet.</source>
        <translation>Lo que has hecho aquí todavía no está guardado.</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>«%1» es demasiado grande para abrirlo. El máximo es %2 MB.</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>No hay ningún archivo llamado «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder, not a file.</source>
        <translation>«%1» es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>You are not allowed to read &quot;%1&quot;.</source>
        <translation>No tienes permiso para leer «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read. Check that its disk is plugged in.</source>
        <translation>No se pudo leer «%1». Comprueba que su disco esté conectado.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked. If another program has it open, close it there. If not, you may not be allowed to read it.</source>
        <translation>«%1» está bloqueado. Si otra aplicación lo tiene abierto, ciérralo allí. Si no, quizá no tengas permiso para leerlo.</translation>
    </message>
</context>
<context>
    <name>EnergyDialog</name>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Kinetic energy comes from mass and speed. Potential energy comes from mass, gravity and height.</source>
        <translation>La energía cinética depende de la masa y la rapidez. La energía potencial depende de la masa, la gravedad y la altura.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Measure it from the motion</source>
        <translation>Medirla a partir del movimiento</translation>
    </message>
    <message>
        <source>The ground is at y</source>
        <translation>El suelo está en y</translation>
    </message>
    <message>
        <source>Use These</source>
        <translation>Usar estos</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>There is no example called &quot;%1&quot;.</source>
        <translation>No hay ningún ejemplo llamado «%1».</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>Checks</source>
        <translation>Pruebas</translation>
    </message>
</context>
<context>
    <name>ExerciseFile</name>
    <message>
        <source>&quot;%1&quot; is not a Windfall exercise, or it is damaged. Ask for a new copy.</source>
        <translation>«%1» no es un ejercicio de Windfall, o está dañado. Pide una copia nueva.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was made by a newer Windfall. Update Windfall to open it.</source>
        <translation>«%1» se hizo con un Windfall más nuevo. Actualiza Windfall para abrirlo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has lost its part &quot;%2&quot;. Ask for a new copy.</source>
        <translation>A «%1» le falta su parte «%2». Pide una copia nueva.</translation>
    </message>
    <message>
        <source>There is no exercise called &quot;%1&quot;. &quot;windfall exercises&quot; lists the bundled ones.</source>
        <translation>No hay ningún ejercicio llamado «%1». «windfall exercises» muestra los incluidos.</translation>
    </message>
</context>
<context>
    <name>ExerciseStep</name>
    <message>
        <source>Read</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>%1 at the end</source>
        <extracomment>%1 is something like &quot;Ball: y&quot;.</extracomment>
        <translation>%1 al final</translation>
    </message>
    <message>
        <source>%1 at its highest</source>
        <translation>%1 en su máximo</translation>
    </message>
    <message>
        <source>%1 at its lowest</source>
        <translation>%1 en su mínimo</translation>
    </message>
    <message>
        <source>time until %1 stops or bounces</source>
        <translation>tiempo hasta que %1 se detiene o rebota</translation>
    </message>
</context>
<context>
    <name>ExperimentDialog</name>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Copies of your project run from the green flag, each with another value of one variable. No keys are pressed.</source>
        <translation>Se ejecutan copias de tu proyecto desde la bandera verde, cada una con otro valor de una variable. No se presiona ninguna tecla.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation>en pasos de</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>When to measure</source>
        <translation>Cuándo medir</translation>
    </message>
    <message>
        <source>Each run lasts</source>
        <translation>Cada ejecución dura</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>al final</translation>
    </message>
    <message>
        <source>at its highest</source>
        <translation>en su máximo</translation>
    </message>
    <message>
        <source>at its lowest</source>
        <translation>en su mínimo</translation>
    </message>
    <message>
        <source>time until it stops or bounces</source>
        <translation>tiempo hasta que se detiene o rebota</translation>
    </message>
    <message>
        <source>Sketch First</source>
        <translation>Boceto primero</translation>
    </message>
    <message>
        <source>Draw the result that you expect, and run it afterwards</source>
        <translation>Dibuja el resultado que esperas y ejecútalo después</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>That would take more than %1 runs. Make the steps larger.</source>
        <translation>Harían falta más de %1 ejecuciones. Haz los pasos más grandes.</translation>
    </message>
    <message>
        <source>There is nothing to change</source>
        <translation>No hay nada que cambiar</translation>
    </message>
    <message>
        <source>An experiment tries many values of a variable. Make one, such as &quot;height&quot;, and use it in a script.</source>
        <translation>Un experimento prueba muchos valores de una variable. Crea una, como «altura», y úsala en un programa.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>The file could not be opened</source>
        <translation>No se pudo abrir el archivo</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>¿Reemplazar el archivo?</translation>
    </message>
    <message>
        <source>There is already a file called &quot;%1&quot;.</source>
        <translation>Ya hay un archivo llamado «%1».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>The file is not saved</source>
        <translation>El archivo no se guardó</translation>
    </message>
    <message>
        <source>Your work is still open here.</source>
        <translation>Tu trabajo sigue abierto aquí.</translation>
    </message>
    <message>
        <source>Save Somewhere Else…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
    <message>
        <source>What shall the file be called?</source>
        <translation>¿Cómo se llamará el archivo?</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>It goes to your browser&apos;s downloads.</source>
        <translation>Irá a las descargas de tu navegador.</translation>
    </message>
</context>
<context>
    <name>FilePicker</name>
    <message>
        <source>These files are more than %1 MB together. Choose fewer at a time.</source>
        <translation>Estos archivos ocupan juntos más de %1 MB. Elige menos a la vez.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>«%1» es demasiado grande para abrirlo. El máximo es %2 MB.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be read. If it is a folder, choose the files in it.</source>
        <translation>No se pudo leer «%1». Si es una carpeta, elige los archivos que contiene.</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>No hay ningún archivo llamado «%1».</translation>
    </message>
</context>
<context>
    <name>FitReading</name>
    <message>
        <source>slope %1</source>
        <translation>pendiente %1</translation>
    </message>
    <message>
        <source>acceleration %1</source>
        <translation>aceleración %1</translation>
    </message>
    <message>
        <source>slope changes by %1</source>
        <translation>la pendiente cambia %1</translation>
    </message>
    <message>
        <source>%1 is not straight here, so it has no one slope. On average it is %2.</source>
        <translation>Aquí %1 no es una recta, así que no tiene una sola pendiente. En promedio es %2.</translation>
    </message>
    <message>
        <source>%1 stays level.</source>
        <translation>%1 se mantiene igual.</translation>
    </message>
    <message>
        <source>%1 goes up by %2 %3.</source>
        <translation>%1 sube %2 %3.</translation>
    </message>
    <message>
        <source>%1 goes down by %2 %3.</source>
        <translation>%1 baja %2 %3.</translation>
    </message>
    <message>
        <source>%1 is not straight here, and not a parabola either. Try a shorter stretch.</source>
        <translation>Aquí %1 no es una recta, ni tampoco una parábola. Prueba con un tramo más corto.</translation>
    </message>
    <message>
        <source>%1 follows a parabola, with an acceleration of %2.</source>
        <translation>%1 sigue una parábola, con una aceleración de %2.</translation>
    </message>
    <message>
        <source>%1 is not straight here: its slope changes by %2 %3.</source>
        <translation>Aquí %1 no es una recta: su pendiente cambia %2 %3.</translation>
    </message>
    <message>
        <source>%1 follows a parabola. If it is in metres, its acceleration is %2.</source>
        <translation>%1 sigue una parábola. Si está en metros, su aceleración es %2.</translation>
    </message>
    <message>
        <source>So few points always fit.</source>
        <translation>Tan pocos puntos siempre se ajustan.</translation>
    </message>
    <message>
        <source>It fits exactly.</source>
        <translation>El ajuste es exacto.</translation>
    </message>
    <message>
        <source>It fits only to about %1, so that is an average.</source>
        <translation>Solo se ajusta con un error de cerca de %1, así que es un promedio.</translation>
    </message>
    <message>
        <source>It fits well, to about %1.</source>
        <translation>Se ajusta bien, con un error de cerca de %1.</translation>
    </message>
    <message>
        <source>The points scatter around it by about %1.</source>
        <translation>Los puntos se apartan de ella cerca de %1.</translation>
    </message>
    <message>
        <source>The fit misses by about %1.</source>
        <translation>El ajuste falla por cerca de %1.</translation>
    </message>
    <message>
        <source>each second</source>
        <translation>cada segundo</translation>
    </message>
    <message>
        <source>each frame</source>
        <translation>en cada fotograma</translation>
    </message>
    <message>
        <source>each time %1 goes up by %2</source>
        <extracomment>As in &quot;goes up by 3 each time angle goes up by 1&quot;.</extracomment>
        <translation>cada vez que %1 sube %2</translation>
    </message>
    <message>
        <source>That is a velocity of %1.</source>
        <translation>Es una velocidad de %1.</translation>
    </message>
    <message>
        <source>That is an acceleration of %1.</source>
        <translation>Es una aceleración de %1.</translation>
    </message>
    <message>
        <source>The slope is %1.</source>
        <translation>La pendiente es %1.</translation>
    </message>
    <message>
        <source>The parabola is highest at %1.</source>
        <translation>La parábola tiene su máximo en %1.</translation>
    </message>
    <message>
        <source>The parabola is lowest at %1.</source>
        <translation>La parábola tiene su mínimo en %1.</translation>
    </message>
    <message>
        <source>held by the edge</source>
        <translation>retenido por el borde</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>no se ajusta</translation>
    </message>
    <message>
        <source>The stage&apos;s edge holds the sprite here, so this is not its real motion. Drag across another stretch.</source>
        <translation>Aquí el borde del escenario retiene el objeto, así que este no es su movimiento real. Arrastra sobre otro tramo.</translation>
    </message>
    <message>
        <source>There is no smooth line here to measure. Drag across a longer stretch.</source>
        <translation>Aquí no hay una línea suave que medir. Arrastra sobre un tramo más largo.</translation>
    </message>
    <message>
        <source>The stage&apos;s edge holds the sprite for a while, so only %1 to %2 is used.</source>
        <translation>El borde del escenario retiene el objeto un rato, así que solo se usa de %1 a %2.</translation>
    </message>
    <message>
        <source>There is a jump, a bounce or a rest, so only %1 to %2 is used.</source>
        <translation>Hay un salto, un rebote o una pausa, así que solo se usa de %1 a %2.</translation>
    </message>
    <message>
        <source>%1 in &quot;%2&quot;</source>
        <translation>%1 en «%2»</translation>
    </message>
    <message>
        <source>slope %1 to %2</source>
        <translation>pendiente de %1 a %2</translation>
    </message>
    <message>
        <source>%1 is not straight here: its slope goes from %2 to %3.</source>
        <translation>Aquí %1 no es una recta: su pendiente va de %2 a %3.</translation>
    </message>
</context>
<context>
    <name>Gradebook</name>
    <message>
        <source>Nobody&apos;s name is on this file.</source>
        <translation>Este archivo no lleva el nombre de nadie.</translation>
    </message>
    <message>
        <source>Two learners have this name. Whose is it?</source>
        <translation>Dos estudiantes tienen este nombre. ¿De quién es?</translation>
    </message>
    <message>
        <source>Not on the roster. Is it %1?</source>
        <translation>No está en la lista de clase. ¿Es %1?</translation>
    </message>
    <message>
        <source>Not on the roster.</source>
        <translation>No está en la lista de clase.</translation>
    </message>
    <message>
        <source>No file with this name was handed in.</source>
        <translation>No se entregó ningún archivo con este nombre.</translation>
    </message>
    <message>
        <source>The newest file, &quot;%1&quot;, is damaged. These marks are for an earlier one.</source>
        <translation>El archivo más reciente, «%1», está dañado. Estos puntos son de uno anterior.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is just as new, and gets %2.</source>
        <translation>«%1» es igual de reciente y obtiene %2.</translation>
    </message>
    <message>
        <source>No project was handed in.</source>
        <translation>No se entregó ningún proyecto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a project.</source>
        <translation>«%1» no es un proyecto.</translation>
    </message>
    <message>
        <source>The letters of this name may be wrong.</source>
        <translation>Las letras de este nombre pueden estar mal.</translation>
    </message>
    <message>
        <source>It was saved by someone called &quot;%1&quot;.</source>
        <translation>Lo guardó alguien que se llama «%1».</translation>
    </message>
    <message>
        <source>This is a draft, which was not handed in. It would get %1.</source>
        <translation>Es un borrador que no se entregó. Obtendría %1.</translation>
    </message>
    <message>
        <source>You gave %1 before this work came. Does that still hold?</source>
        <translation>Pusiste %1 antes de que llegara este trabajo. ¿Lo mantienes?</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>This Windfall does not have the exercise &quot;%1&quot;.</source>
        <translation>Este Windfall no tiene el ejercicio «%1».</translation>
    </message>
    <message>
        <source>This was handed in for another exercise: &quot;%1&quot;.</source>
        <translation>Esto se entregó para otro ejercicio: «%1».</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Noto and other fonts</source>
        <translation>Noto y otras fuentes</translation>
    </message>
    <message>
        <source>Built with, under these licences</source>
        <translation>Hecho con lo siguiente, bajo estas licencias</translation>
    </message>
    <message>
        <source>Windfall is not made or supported by the Scratch Foundation.</source>
        <translation>Windfall no está hecho ni respaldado por la Fundación Scratch.</translation>
    </message>
    <message>
        <source>About Windfall</source>
        <translation>Acerca de Windfall</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>A studio for snapping blocks together and studying gravity. It opens and saves Scratch 3 projects, and sends your work to nobody.</source>
        <translation>Un taller para encajar bloques y estudiar la gravedad. Abre y guarda proyectos de Scratch 3, y no envía tu trabajo a nadie.</translation>
    </message>
    <message>
        <source>Read the Licences</source>
        <translation>Leer las licencias</translation>
    </message>
</context>
<context>
    <name>InputScript</name>
    <message>
        <source>There is no key &quot;%1&quot;. Use one letter or digit, or: space, enter, left arrow, right arrow, up arrow, down arrow.</source>
        <translation>No existe la tecla «%1». Usa una letra o un dígito, o: space, enter, left arrow, right arrow, up arrow, down arrow.</translation>
    </message>
    <message>
        <source>&quot;down&quot; must be true or false.</source>
        <translation>«down» debe ser true o false.</translation>
    </message>
    <message>
        <source>&quot;mouse&quot; must be two numbers, such as [-120, 40].</source>
        <translation>«mouse» debe ser dos números, como [-120, 40].</translation>
    </message>
    <message>
        <source>It must have just one of &quot;key&quot;, &quot;mouse&quot; and &quot;answer&quot;.</source>
        <translation>Debe tener solo uno de estos: «key», «mouse» o «answer».</translation>
    </message>
    <message>
        <source>&quot;answer&quot; must be text.</source>
        <translation>«answer» debe ser texto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing here. Use: frame, key, mouse, down, answer, comment.</source>
        <translation>«%1» no significa nada aquí. Usa: frame, key, mouse, down, answer, comment.</translation>
    </message>
    <message>
        <source>It needs a &quot;frame&quot;, which is a whole number from 1 up.</source>
        <translation>Necesita un «frame», que es un número entero de 1 en adelante.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it again as UTF-8.</source>
        <translation>No es texto UTF-8. Vuelve a guardarlo como UTF-8.</translation>
    </message>
    <message>
        <source>It must be a list of events between [ and ].</source>
        <translation>Debe ser una lista de eventos entre [ y ].</translation>
    </message>
    <message>
        <source>The input file &quot;%1&quot; cannot be used. %2</source>
        <extracomment>%2 is a whole sentence that gives the cause.</extracomment>
        <translation>No se puede usar el archivo de entrada «%1». %2</translation>
    </message>
    <message>
        <source>Event %2 of the input file &quot;%1&quot; cannot be used. %3</source>
        <extracomment>%3 is a whole sentence that gives the cause.</extracomment>
        <translation>No se puede usar el evento %2 del archivo de entrada «%1». %3</translation>
    </message>
</context>
<context>
    <name>JsonParser</name>
    <message>
        <source>Its blocks are nested more than %1 deep.</source>
        <translation>Sus bloques están unos dentro de otros en más de %1 niveles.</translation>
    </message>
    <message>
        <source>It holds more than %L1 values.</source>
        <translation>Contiene más de %L1 valores.</translation>
    </message>
    <message>
        <source>One of its tables has more than %L1 entries.</source>
        <translation>Una de sus tablas tiene más de %L1 entradas.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>Its JSON text stops before the end.</source>
        <translation>Su texto JSON se corta antes del final.</translation>
    </message>
    <message>
        <source>Its JSON text has a mistake in line %1, column %2, where it says: %3</source>
        <translation>Su texto JSON tiene un error en la línea %1, columna %2, donde dice: %3</translation>
    </message>
    <message>
        <source>Its JSON text is longer than %1 MB.</source>
        <translation>Su texto JSON ocupa más de %1 MB.</translation>
    </message>
</context>
<context>
    <name>LabForm</name>
    <message>
        <source>Pixels in a metre</source>
        <translation>Píxeles en un metro</translation>
    </message>
    <message>
        <source>pixels = 1 m</source>
        <translation>píxeles = 1 m</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message>
        <source>My question</source>
        <translation>Mi pregunta</translation>
    </message>
    <message>
        <source>What I expected</source>
        <translation>Lo que esperaba</translation>
    </message>
    <message>
        <source>What I measured</source>
        <translation>Lo que medí</translation>
    </message>
    <message>
        <source>What I found</source>
        <translation>Lo que descubrí</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>El escenario</translation>
    </message>
    <message>
        <source>The scripts</source>
        <translation>Los programas</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>On the stage, %1 pixels are one metre.</source>
        <translation>En el escenario, %1 píxeles son un metro.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>LateFonts</name>
    <message>
        <source>Some letters cannot be shown. Open Windfall again when you are online.</source>
        <translation>Algunas letras no se pueden mostrar. Vuelve a abrir Windfall cuando tengas internet.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>The library has nothing called &quot;%1&quot;.</source>
        <translation>En la biblioteca no hay nada llamado «%1».</translation>
    </message>
</context>
<context>
    <name>Link</name>
    <message>
        <source>This link leads to another website, and Windfall opens files only from its own. Download the file, and then choose File &gt; Open.</source>
        <translation>Este enlace lleva a otro sitio web, y Windfall solo abre archivos del suyo. Descarga el archivo y luego elige Archivo &gt; Abrir.</translation>
    </message>
    <message>
        <source>This website has no file called &quot;%1&quot;. Check the link.</source>
        <translation>Este sitio web no tiene ningún archivo llamado «%1». Revisa el enlace.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be fetched. Check that you are online, and try again.</source>
        <translation>No se pudo descargar «%1». Comprueba que tienes internet e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too big to open. The most is %2 MB.</source>
        <translation>«%1» es demasiado grande para abrirlo. El máximo es %2 MB.</translation>
    </message>
</context>
<context>
    <name>ListFileText</name>
    <message>
        <source>&quot;%1&quot; is too long for a list.</source>
        <translation>«%1» es demasiado largo para una lista.</translation>
    </message>
    <message>
        <source>Import List</source>
        <translation>Importar lista</translation>
    </message>
    <message>
        <source>The list could not be imported</source>
        <translation>No se pudo importar la lista</translation>
    </message>
    <message>
        <source>Export List</source>
        <translation>Exportar lista</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be opened. %2</source>
        <translation>No se puede abrir «%1». %2</translation>
    </message>
    <message>
        <source>Text and tables</source>
        <translation>Texto y tablas</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Its blocks are nested more than %1 deep.</source>
        <translation>Sus bloques están unos dentro de otros en más de %1 niveles.</translation>
    </message>
    <message>
        <source>One of its blocks has more than %L1 inputs.</source>
        <translation>Uno de sus bloques tiene más de %L1 entradas.</translation>
    </message>
    <message>
        <source>More is damaged than can be listed here.</source>
        <translation>Hay más daños de los que caben en esta lista.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MB.</source>
        <translation>Descomprimido ocupa más de %1 MB.</translation>
    </message>
    <message>
        <source>Its scripts take up more than %1 MB.</source>
        <translation>Sus programas ocupan más de %1 MB.</translation>
    </message>
    <message>
        <source>It has more than %L1 sprites.</source>
        <translation>Tiene más de %L1 objetos.</translation>
    </message>
    <message>
        <source>It has more than %L1 blocks.</source>
        <translation>Tiene más de %L1 bloques.</translation>
    </message>
    <message>
        <source>Its blocks have more than %L1 inputs.</source>
        <translation>Sus bloques tienen más de %L1 entradas.</translation>
    </message>
    <message>
        <source>Its lists have more than %L1 items.</source>
        <translation>Sus listas tienen más de %L1 elementos.</translation>
    </message>
    <message>
        <source>It has more than %L1 costumes, sounds, variables, lists, messages and comments.</source>
        <translation>Tiene más de %L1 disfraces, sonidos, variables, listas, mensajes y comentarios.</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>A script in &quot;%1&quot; was stopped, because one of its own blocks kept using itself and never finished.</source>
        <translation>Se detuvo un programa de «%1», porque uno de sus bloques propios se usaba a sí mismo sin terminar nunca.</translation>
    </message>
</context>
<context>
    <name>MeasurementTable</name>
    <message>
        <source>frame</source>
        <translation>fotograma</translation>
    </message>
    <message>
        <source>time (s)</source>
        <translation>tiempo (s)</translation>
    </message>
</context>
<context>
    <name>MotionOverlay</name>
    <message>
        <source>velocity</source>
        <translation>velocidad</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>aceleración</translation>
    </message>
</context>
<context>
    <name>NameWording</name>
    <message>
        <source>New Variable</source>
        <translation>Nueva variable</translation>
    </message>
    <message>
        <source>New variable name:</source>
        <translation>Nombre de la variable:</translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation>Renombrar variable</translation>
    </message>
    <message>
        <source>Rename variable…</source>
        <translation>Renombrar variable…</translation>
    </message>
    <message>
        <source>There is already a variable called “%1”.</source>
        <translation>Ya existe una variable llamada «%1».</translation>
    </message>
    <message>
        <source>Delete Variable</source>
        <translation>Eliminar variable</translation>
    </message>
    <message>
        <source>Delete the “%1” variable</source>
        <translation>Eliminar la variable «%1»</translation>
    </message>
    <message>
        <source>New List</source>
        <translation>Nueva lista</translation>
    </message>
    <message>
        <source>New list name:</source>
        <translation>Nombre de la lista:</translation>
    </message>
    <message>
        <source>Rename List</source>
        <translation>Renombrar lista</translation>
    </message>
    <message>
        <source>Rename list…</source>
        <translation>Renombrar lista…</translation>
    </message>
    <message>
        <source>There is already a list called “%1”.</source>
        <translation>Ya existe una lista llamada «%1».</translation>
    </message>
    <message>
        <source>Delete List</source>
        <translation>Eliminar lista</translation>
    </message>
    <message>
        <source>Delete the “%1” list</source>
        <translation>Eliminar la lista «%1»</translation>
    </message>
    <message>
        <source>New Message</source>
        <translation>Nuevo mensaje</translation>
    </message>
    <message>
        <source>New message name:</source>
        <translation>Nombre del mensaje:</translation>
    </message>
    <message>
        <source>Rename Message</source>
        <translation>Renombrar mensaje</translation>
    </message>
    <message>
        <source>Rename message…</source>
        <translation>Renombrar mensaje…</translation>
    </message>
    <message>
        <source>There is already a message called “%1”.</source>
        <translation>Ya existe un mensaje llamado «%1».</translation>
    </message>
    <message>
        <source>New name for “%1” (blocks that use it: %2):</source>
        <translation>Nuevo nombre para «%1» (bloques que lo usan: %2):</translation>
    </message>
    <message>
        <source>One block uses it, and will be deleted too.</source>
        <translation>Se usa en un bloque, que también se eliminará.</translation>
    </message>
    <message>
        <source>%1 blocks use it, and will be deleted too.</source>
        <translation>Se usa en %1 bloques, que también se eliminarán.</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>An “of” block reads this variable, and there “%1” means something else. Pick another name.</source>
        <translation>Un bloque «de» lee esta variable, y allí «%1» significa otra cosa. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>“%1” has to stay as it is</source>
        <translation>«%1» tiene que quedarse como está</translation>
    </message>
    <message>
        <source>These would lose it, or already have another of that name: %1. Change them first.</source>
        <translation>Estos la perderían, o ya tienen otra con ese nombre: %1. Cámbialos primero.</translation>
    </message>
    <message>
        <source>Change Who Has It</source>
        <translation>Cambiar quién la tiene</translation>
    </message>
    <message>
        <source>Make it for this sprite only</source>
        <translation>Hacerla solo para este objeto</translation>
    </message>
    <message>
        <source>Make it for all sprites</source>
        <translation>Hacerla para todos los objetos</translation>
    </message>
</context>
<context>
    <name>Normalise</name>
    <message>
        <source>&quot;%1&quot; had no costume, so it got a blank one.</source>
        <translation>«%1» no tenía disfraz, así que recibió uno en blanco.</translation>
    </message>
    <message>
        <source>backdrop1</source>
        <translation>fondo1</translation>
    </message>
    <message>
        <source>costume1</source>
        <translation>disfraz1</translation>
    </message>
    <message>
        <source>The stage was missing, so the project got a new one.</source>
        <translation>Faltaba el escenario, así que el proyecto recibió uno nuevo.</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>A closing bracket was missing, so one was added at the end. Check this block.</source>
        <translation>Faltaba cerrar un paréntesis, así que se cerró al final. Revisa este bloque.</translation>
    </message>
    <message>
        <source>Could not read “%1”. %2</source>
        <translation>No se pudo leer «%1». %2</translation>
    </message>
    <message>
        <source>No block has these words. Check the spelling and the brackets.</source>
        <translation>Ningún bloque tiene estas palabras. Revisa la ortografía y los paréntesis.</translation>
    </message>
    <message>
        <source>It has too many blocks inside one another.</source>
        <translation>Tiene demasiados bloques unos dentro de otros.</translation>
    </message>
    <message>
        <source>Its brackets do not match. Each one that opens must close once.</source>
        <translation>Sus paréntesis no coinciden. Cada uno que se abre debe cerrarse una vez.</translation>
    </message>
    <message>
        <source>The dots stand for blocks that were left out. Put them here.</source>
        <translation>Los puntos indican bloques que se omitieron. Ponlos aquí.</translation>
    </message>
    <message>
        <source>A definition needs a name, and only the names of its inputs in brackets.</source>
        <translation>Una definición necesita un nombre, y entre paréntesis solo los nombres de sus entradas.</translation>
    </message>
    <message>
        <source>This block will run without screen refresh, because its comment says so.</source>
        <translation>Este bloque se ejecutará al instante, porque así lo dice su comentario.</translation>
    </message>
    <message>
        <source>“%1” after :: is not a kind of block, so it was left out.</source>
        <translation>«%1» después de :: no es un tipo de bloque, así que se omitió.</translation>
    </message>
    <message>
        <source>There is no sprite called “%1”. Make one, or pick another from the menu.</source>
        <translation>No hay ningún objeto llamado «%1». Crea uno o elige otro en el menú.</translation>
    </message>
    <message>
        <source>There is no costume called “%1”. Make one, or pick another from the menu.</source>
        <translation>No hay ningún disfraz llamado «%1». Crea uno o elige otro en el menú.</translation>
    </message>
    <message>
        <source>There is no backdrop called “%1”. Make one, or pick another from the menu.</source>
        <translation>No hay ningún fondo llamado «%1». Crea uno o elige otro en el menú.</translation>
    </message>
    <message>
        <source>There is no sound called “%1”. Add one, or pick another from the menu.</source>
        <translation>No hay ningún sonido llamado «%1». Añade uno o elige otro en el menú.</translation>
    </message>
    <message>
        <source>“%1” was read as Scratch&apos;s own block. For your variable, write (%1 :: variables).</source>
        <translation>«%1» se leyó como el bloque de Scratch. Para tu variable, escribe (%1 :: variables).</translation>
    </message>
    <message>
        <source>“%1” was read as a variable, but no block here gives it a value.</source>
        <translation>«%1» se leyó como una variable, pero aquí ningún bloque le da un valor.</translation>
    </message>
    <message>
        <source>“%1” is not in this block&apos;s menu. Pick from the menu.</source>
        <translation>«%1» no está en el menú de este bloque. Elige algo del menú.</translation>
    </message>
    <message>
        <source>“%1” was read as “%2”, which differs only in capital letters.</source>
        <translation>«%1» se leyó como «%2», que solo cambia en las mayúsculas.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>This script had lost its line breaks, so it was split into blocks again. Check it.</source>
        <translation>Este programa había perdido sus saltos de línea, así que se volvió a separar en bloques. Revísalo.</translation>
    </message>
    <message>
        <source>There was an empty line after every block, so the blocks were joined up.</source>
        <translation>Había una línea vacía después de cada bloque, así que se unieron los bloques.</translation>
    </message>
    <message>
        <source>This block gives a value, so it belongs in a slot of another block.</source>
        <translation>Este bloque da un valor, así que va en un hueco de otro bloque.</translation>
    </message>
    <message>
        <source>Nothing can join on under the block before this one, so it starts a new script.</source>
        <translation>No se puede encajar nada bajo el bloque anterior, así que este empieza un programa nuevo.</translation>
    </message>
    <message>
        <source>It belongs to no “if”. Is an “end” missing above it?</source>
        <translation>No pertenece a ningún «si». ¿Falta un «end» más arriba?</translation>
    </message>
    <message>
        <source>This “end” has no block to close, so it was left out.</source>
        <translation>Este «end» no tiene ningún bloque que cerrar, así que se omitió.</translation>
    </message>
    <message>
        <source>An “end” is missing, so this block holds the rest of its script.</source>
        <translation>Falta un «end», así que este bloque contiene el resto de su programa.</translation>
    </message>
    <message>
        <source>Your own blocks give no value, so this one needs a line of its own.</source>
        <translation>Tus propios bloques no dan ningún valor, así que este necesita su propia línea.</translation>
    </message>
    <message>
        <source>There is no encoding called &quot;%1&quot;.</source>
        <translation>No hay ninguna codificación llamada «%1».</translation>
    </message>
    <message>
        <source>Its letters cannot be read: if it is text, open it in a text editor, choose Save As and pick UTF-8.</source>
        <translation>No se pueden leer sus letras: si es texto, ábrelo en un editor de texto, elige Guardar como y luego UTF-8.</translation>
    </message>
    <message>
        <source>There are many kinds of “%1”. Click the colour to pick the one that you need.</source>
        <translation>Hay muchos tonos de «%1». Haz clic en el color para elegir el que necesitas.</translation>
    </message>
    <message>
        <source>“%1” is not a colour that Windfall knows, so it counts as black. Write one such as #ff0000.</source>
        <translation>Windfall no conoce el color «%1», así que cuenta como negro. Escribe uno como #ff0000.</translation>
    </message>
    <message>
        <source>The writing between the scripts was put in comments.</source>
        <translation>El texto que había entre los programas se puso en comentarios.</translation>
    </message>
    <message>
        <source>A “-” at the start of a line means “take this block away”, so such blocks were left out.</source>
        <translation>Un «-» al principio de una línea significa «quita este bloque», así que esos bloques se dejaron fuera.</translation>
    </message>
</context>
<context>
    <name>Notebook</name>
    <message>
        <source>Its lab was saved by a newer Windfall. Update Windfall to see it.</source>
        <translation>Su laboratorio se guardó con un Windfall más nuevo. Actualiza Windfall para verlo.</translation>
    </message>
    <message>
        <source>What its lab had saved is damaged, so the lab starts empty.</source>
        <translation>Lo que su laboratorio tenía guardado está dañado, así que el laboratorio empieza vacío.</translation>
    </message>
</context>
<context>
    <name>ObjectTable</name>
    <message>
        <source>It is from Scratch 1.4, but it is damaged or only part of it is there.</source>
        <translation>Es de Scratch 1.4, pero está dañado o incompleto.</translation>
    </message>
    <message>
        <source>It is made of more than %L1 parts.</source>
        <translation>Tiene más de %L1 partes.</translation>
    </message>
    <message>
        <source>Its scripts and lists take up more than %1 MB.</source>
        <translation>Sus programas y listas ocupan más de %1 MB.</translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message>
        <source>It is not a Scratch project.</source>
        <translation>No es un proyecto de Scratch.</translation>
    </message>
    <message>
        <source>It is not a Scratch sprite.</source>
        <translation>No es un objeto de Scratch.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The end of the file is missing, so some costumes and sounds may be lost.</source>
        <translation>Falta el final del archivo, así que pueden haberse perdido algunos disfraces y sonidos.</translation>
    </message>
    <message>
        <source>It holds more than one Scratch file. Unzip it and open the one you want.</source>
        <translation>Contiene más de un archivo de Scratch. Descomprímelo y abre el que quieras.</translation>
    </message>
    <message>
        <source>It is a single sprite. Open a project first, then add the sprite to it.</source>
        <translation>Es un solo objeto. Abre primero un proyecto y luego añádele el objeto.</translation>
    </message>
    <message>
        <source>It is a whole project, not a single sprite.</source>
        <translation>Es un proyecto entero, no un solo objeto.</translation>
    </message>
    <message>
        <source>The file is damaged or only part of it is there.</source>
        <translation>El archivo está dañado o incompleto.</translation>
    </message>
    <message>
        <source>It is locked with a password.</source>
        <translation>Está protegido con contraseña.</translation>
    </message>
    <message>
        <source>Its main part, %1, is damaged.</source>
        <translation>Su parte principal, %1, está dañada.</translation>
    </message>
    <message>
        <source>Its main part, %1, unpacks to more than %2 MB.</source>
        <translation>Su parte principal, %1, ocupa más de %2 MB al descomprimirla.</translation>
    </message>
    <message>
        <source>It is a single sprite from Scratch 1.4. Only whole projects from it can be opened.</source>
        <translation>Es un solo objeto de Scratch 1.4. De esa versión solo se pueden abrir proyectos enteros.</translation>
    </message>
</context>
<context>
    <name>PageStore</name>
    <message>
        <source>This browser has no more room for Windfall. Before you close this page, download your work with File &gt; Save.</source>
        <translation>Este navegador no tiene más espacio para Windfall. Antes de cerrar esta página, descarga tu trabajo con Archivo &gt; Guardar.</translation>
    </message>
    <message>
        <source>This browser does not let Windfall keep anything. Before you close this page, download your work with File &gt; Save.</source>
        <translation>Este navegador no deja que Windfall conserve nada. Antes de cerrar esta página, descarga tu trabajo con Archivo &gt; Guardar.</translation>
    </message>
</context>
<context>
    <name>Paint</name>
    <message>
        <source>Add Costume</source>
        <translation>Añadir disfraz</translation>
    </message>
    <message>
        <source>Add Backdrop</source>
        <translation>Añadir fondo</translation>
    </message>
    <message>
        <source>Duplicate Costume</source>
        <translation>Duplicar disfraz</translation>
    </message>
    <message>
        <source>Duplicate Backdrop</source>
        <translation>Duplicar fondo</translation>
    </message>
    <message>
        <source>Delete Costume</source>
        <translation>Eliminar disfraz</translation>
    </message>
    <message>
        <source>Delete Backdrop</source>
        <translation>Eliminar fondo</translation>
    </message>
    <message>
        <source>Reorder Costumes</source>
        <translation>Reordenar disfraces</translation>
    </message>
    <message>
        <source>Reorder Backdrops</source>
        <translation>Reordenar fondos</translation>
    </message>
    <message>
        <source>Rename Costume</source>
        <translation>Renombrar disfraz</translation>
    </message>
    <message>
        <source>Rename Backdrop</source>
        <translation>Renombrar fondo</translation>
    </message>
    <message>
        <source>Switch Costume</source>
        <translation>Cambiar disfraz</translation>
    </message>
    <message>
        <source>Switch Backdrop</source>
        <translation>Cambiar fondo</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Draw Shape</source>
        <translation>Dibujar forma</translation>
    </message>
    <message>
        <source>Colour In</source>
        <translation>Colorear</translation>
    </message>
    <message>
        <source>Reshape</source>
        <translation>Deformar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Click a thing or drag a box, then move, stretch or turn it.</source>
        <translation>Haz clic en algo o arrastra un recuadro; luego muévelo, estíralo o gíralo.</translation>
    </message>
    <message>
        <source>Click a shape. Drag its points, or click its edge to add one.</source>
        <translation>Haz clic en una forma. Arrastra sus puntos, o haz clic en su borde para añadir uno.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Drag to paint. Click for a dot.</source>
        <translation>Arrastra para pintar. Haz clic para poner un punto.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Drag to rub things out.</source>
        <translation>Arrastra para borrar.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Click a shape, or inside a closed line, to colour it in.</source>
        <translation>Haz clic en una forma, o dentro de una línea cerrada, para colorearla.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Click where the words should go, and type.</source>
        <translation>Haz clic donde van las palabras y escribe.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Drag to draw a line. Hold Shift to keep it level.</source>
        <translation>Arrastra para dibujar una línea. Mantén Shift para que no se incline.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Drag to draw an oval. Hold Shift for a perfect circle.</source>
        <translation>Arrastra para dibujar un óvalo. Mantén Shift para un círculo perfecto.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Hold Shift for a square.</source>
        <translation>Arrastra para dibujar un rectángulo. Mantén Shift para un cuadrado.</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>Click the picture to take a colour from it.</source>
        <translation>Haz clic en la imagen para tomar un color de ella.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>The sprite turns around its centre. Drag it anywhere.</source>
        <translation>El objeto gira alrededor de su centro. Arrástralo adonde quieras.</translation>
    </message>
    <message>
        <source>it has more than %1 million pixels</source>
        <extracomment>Follows &quot;You cannot paint here, because&quot;.</extracomment>
        <translation>tiene más de %1 millones de píxeles</translation>
    </message>
</context>
<context>
    <name>PaletteWriter</name>
    <message>
        <source>Make a Variable</source>
        <translation>Crear una variable</translation>
    </message>
    <message>
        <source>Make a List</source>
        <translation>Crear una lista</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>Crear un bloque</translation>
    </message>
    <message>
        <source>These blocks are for sprites only.</source>
        <translation>Estos bloques son solo para objetos.</translation>
    </message>
</context>
<context>
    <name>Parcel</name>
    <message>
        <source>It is damaged, or from a newer Windfall.</source>
        <translation>Está dañado, o es de un Windfall más nuevo.</translation>
    </message>
</context>
<context>
    <name>Paste</name>
    <message>
        <source>Made the variable “%1”.</source>
        <translation>Se creó la variable «%1».</translation>
    </message>
    <message>
        <source>Made the list “%1”.</source>
        <translation>Se creó la lista «%1».</translation>
    </message>
    <message>
        <source>Made the message “%1”.</source>
        <translation>Se creó el mensaje «%1».</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>entrada %1</translation>
    </message>
    <message>
        <source>Copied the definition of “%1” too.</source>
        <translation>También se copió la definición de «%1».</translation>
    </message>
    <message>
        <source>Made the block “%1”. It does nothing until you put blocks under its definition.</source>
        <translation>Se creó el bloque «%1». No hará nada hasta que pongas bloques bajo su definición.</translation>
    </message>
    <message>
        <source>Some of these blocks work only in a sprite, and this is the stage.</source>
        <translation>Algunos de estos bloques solo funcionan en un objeto, y esto es el escenario.</translation>
    </message>
    <message>
        <source>“%1” belongs to a sprite, so the stage uses “%2” instead.</source>
        <translation>«%1» pertenece a un objeto, así que el escenario usa «%2» en su lugar.</translation>
    </message>
    <message>
        <source>“%1” already has a block “%2”. Only the older definition runs, so rename or delete one of them.</source>
        <translation>«%1» ya tiene un bloque «%2». Solo se ejecuta la definición más antigua, así que renombra o elimina uno de los dos.</translation>
    </message>
    <message>
        <source>Copied the sound “%1” too.</source>
        <translation>También se copió el sonido «%1».</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>the picture is too big</source>
        <translation>la imagen es demasiado grande</translation>
    </message>
    <message>
        <source>the picture file is damaged</source>
        <translation>el archivo de la imagen está dañado</translation>
    </message>
    <message>
        <source>the picture file is missing</source>
        <translation>falta el archivo de la imagen</translation>
    </message>
    <message>
        <source>the picture has too many parts</source>
        <translation>la imagen tiene demasiadas partes</translation>
    </message>
    <message>
        <source>the picture takes too long to draw</source>
        <translation>la imagen tarda demasiado en dibujarse</translation>
    </message>
    <message>
        <source>moving parts</source>
        <translation>partes animadas</translation>
    </message>
    <message>
        <source>unusual style rules</source>
        <translation>reglas de estilo poco comunes</translation>
    </message>
    <message>
        <source>its own fonts</source>
        <translation>sus propios tipos de letra</translation>
    </message>
    <message>
        <source>another SVG picture inside it</source>
        <translation>otra imagen SVG que lleva dentro</translation>
    </message>
    <message>
        <source>text along a curve</source>
        <translation>texto sobre una curva</translation>
    </message>
    <message>
        <source>turned letters or text that runs downwards</source>
        <translation>letras giradas o texto vertical</translation>
    </message>
    <message>
        <source>text stretched to fit</source>
        <translation>texto estirado para que quepa</translation>
    </message>
    <message>
        <source>lines or shadows on text</source>
        <translation>líneas o sombras en el texto</translation>
    </message>
    <message>
        <source>emoji</source>
        <translation>emojis</translation>
    </message>
    <message>
        <source>special ways of mixing colours</source>
        <translation>formas especiales de mezclar colores</translation>
    </message>
    <message>
        <source>3D views</source>
        <translation>vistas en 3D</translation>
    </message>
    <message>
        <source>lines that keep their width when resized</source>
        <translation>líneas que mantienen su grosor al cambiar de tamaño</translation>
    </message>
    <message>
        <source>unusual cut-outs</source>
        <translation>recortes poco comunes</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>distance</source>
        <translation>distancia</translation>
    </message>
    <message>
        <source>position</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>rapidez</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>velocidad</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>aceleración</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energía</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A quantity and its unit.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>held by the stage&apos;s edge</source>
        <translation>retenido por el borde del escenario</translation>
    </message>
</context>
<context>
    <name>PlotExport</name>
    <message>
        <source>Save the Plot</source>
        <translation>Guardar la gráfica</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;</source>
        <translation>Se guardó «%1»</translation>
    </message>
    <message>
        <source>Tables for a spreadsheet</source>
        <translation>Tablas para hoja de cálculo</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>A newer Windfall has kept your work on this exercise. Use that one, or save your project as a file.</source>
        <translation>Un Windfall más nuevo ha conservado tu trabajo en este ejercicio. Usa ese, o guarda tu proyecto como archivo.</translation>
    </message>
</context>
<context>
    <name>ProjectFile</name>
    <message>
        <source>&quot;%1&quot; cannot be opened. %2</source>
        <extracomment>%2 is a whole sentence that gives the cause.</extracomment>
        <translation>No se puede abrir «%1». %2</translation>
    </message>
    <message>
        <source>There is no file or example called &quot;%1&quot;.</source>
        <translation>No hay ningún archivo ni ejemplo llamado «%1».</translation>
    </message>
    <message>
        <source>It is not a Scratch project.</source>
        <translation>No es un proyecto de Scratch.</translation>
    </message>
    <message>
        <source>It is not a Scratch sprite.</source>
        <translation>No es un objeto de Scratch.</translation>
    </message>
    <message>
        <source>The project is too big to save. Empty its longest lists and try again.</source>
        <translation>El proyecto es demasiado grande para guardarlo. Vacía sus listas más largas e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The project is too big to save. Delete some sounds or costumes and try again.</source>
        <translation>El proyecto es demasiado grande para guardarlo. Elimina algunos sonidos o disfraces e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The project is too big to save. %1 Take some away and try again.</source>
        <extracomment>%1 is a whole sentence that gives the cause.</extracomment>
        <translation>El proyecto es demasiado grande para guardarlo. %1 Quita una parte e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>It is not a Scratch project, and as text it is longer than %1 MB.</source>
        <translation>No es un proyecto de Scratch, y como texto ocupa más de %1 MB.</translation>
    </message>
    <message>
        <source>It is not a Scratch project. %1</source>
        <extracomment>%1 is a whole sentence that says why it is not text either.</extracomment>
        <translation>No es un proyecto de Scratch. %1</translation>
    </message>
</context>
<context>
    <name>ProjectText</name>
    <message>
        <source>The quotes here do not match. Put one before and one after the whole text.</source>
        <translation>Aquí las comillas no coinciden. Pon unas antes y otras después de todo el texto.</translation>
    </message>
    <message>
        <source>“%1” means nothing after “%2”. Check its spelling and its numbers.</source>
        <translation>«%1» no significa nada después de «%2». Revisa su ortografía y sus números.</translation>
    </message>
    <message>
        <source>This text is too long for one project.</source>
        <translation>Este texto es demasiado largo para un proyecto.</translation>
    </message>
    <message>
        <source>After //@ write stage, or one of these and a name: sprite, variable, list, costume, sound, monitor.</source>
        <translation>Después de //@ escribe stage, o una de estas palabras y un nombre: sprite, variable, list, costume, sound, monitor.</translation>
    </message>
    <message>
        <source>Scratch keeps this name for the stage. Pick another.</source>
        <translation>Scratch reserva este nombre para el escenario. Elige otro.</translation>
    </message>
    <message>
        <source>A variable holds one value. Put quotes around text that has a comma, and write decimals with a point.</source>
        <translation>Una variable guarda un solo valor. Pon entre comillas el texto que tenga una coma, y escribe los decimales con punto.</translation>
    </message>
    <message>
        <source>There is no variable or list called “%1” to show.</source>
        <translation>No hay ninguna variable ni lista llamada «%1» que mostrar.</translation>
    </message>
    <message>
        <source>There are too many blocks for one project.</source>
        <translation>Hay demasiados bloques para un proyecto.</translation>
    </message>
    <message>
        <source>There are no scripts in this text. Write one block on each line, like: move (10) steps</source>
        <translation>No hay programas en este texto. Escribe un bloque en cada línea, así: mover (10) pasos</translation>
    </message>
    <message>
        <source>This text has more than %L1 lines.</source>
        <translation>Este texto tiene más de %L1 líneas.</translation>
    </message>
    <message>
        <source>These scripts have more than %L1 letters.</source>
        <translation>Estos programas tienen más de %L1 letras.</translation>
    </message>
    <message>
        <source>These lists have more than %L1 items.</source>
        <translation>Estas listas tienen más de %L1 elementos.</translation>
    </message>
</context>
<context>
    <name>ProjectWarnings</name>
    <message>
        <source>Video Sensing</source>
        <translation>Sensor de video</translation>
    </message>
    <message>
        <source>Text to Speech</source>
        <translation>Texto a voz</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Traducción</translation>
    </message>
    <message>
        <source>Face Sensing</source>
        <translation>Sensor de caras</translation>
    </message>
    <message>
        <source>Windfall does not have the block &quot;%1&quot;. It is kept, but does nothing.</source>
        <translation>Windfall no tiene el bloque «%1». Se conserva, pero no hace nada.</translation>
    </message>
    <message>
        <source>Windfall does not have the extension &quot;%1&quot;. Its blocks are kept, but do not work here.</source>
        <translation>Windfall no tiene la extensión «%1». Sus bloques se conservan, pero aquí no funcionan.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; is missing. A stand-in is shown.</source>
        <translation>Falta la imagen «%1» de «%2». Se muestra otra en su lugar.</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is missing. It will be silent.</source>
        <translation>Falta el sonido «%1» de «%2». No sonará.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; is damaged or too big. A stand-in is shown.</source>
        <translation>La imagen «%1» de «%2» está dañada o es demasiado grande. Se muestra otra en su lugar.</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is damaged or too long. It will be silent.</source>
        <translation>El sonido «%1» de «%2» está dañado o es demasiado largo. No sonará.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; of &quot;%2&quot; may look different in Scratch. Windfall cannot draw: %3.</source>
        <translation>La imagen «%1» de «%2» puede verse distinta en Scratch. Windfall no puede dibujar: %3.</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; of &quot;%2&quot; is in the AAC (M4A) format, which Windfall cannot play. It is kept and takes its usual time, but will be silent.</source>
        <translation>El sonido «%1» de «%2» está en formato AAC (M4A), que Windfall no puede reproducir. Se conserva y dura lo mismo, pero no se oirá.</translation>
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
        <translation>fotograma %1</translation>
    </message>
</context>
<context>
    <name>ReadyMade</name>
    <message>
        <source>After the check had put it in place, %1 did not move.</source>
        <translation>Después de que la prueba lo puso en su lugar, el objeto %1 no se movió.</translation>
    </message>
    <message>
        <source>%1 moves step by step after the green flag is clicked.</source>
        <translation>%1 se mueve paso a paso tras hacer clic en la bandera verde.</translation>
    </message>
    <message>
        <source>%1 can be seen on the stage.</source>
        <translation>%1 se ve en el escenario.</translation>
    </message>
    <message>
        <source>%1 falls to %2 and bounces clear of it, wherever %2 is.</source>
        <translation>%1 cae hasta %2 y se separa al rebotar, esté donde esté %2.</translation>
    </message>
    <message>
        <source>%1 comes down again after a bounce.</source>
        <translation>%1 vuelve a bajar después de un rebote.</translation>
    </message>
    <message>
        <source>%1 goes on bouncing, a little lower each time.</source>
        <translation>%1 sigue rebotando, cada vez un poco más bajo.</translation>
    </message>
    <message>
        <source>%1 fell from %3 steps above %2, and bounced up to %4.</source>
        <translation>%1 cayó desde %3 pasos por encima de %2 y rebotó hasta %4.</translation>
    </message>
    <message>
        <source>A shorter fall gives %1 a lower bounce.</source>
        <translation>Con una caída más corta, %1 rebota más bajo.</translation>
    </message>
    <message>
        <source>%1 bounced %3 steps high after a long fall, and %4 after a short one.</source>
        <translation>%1 rebotó hasta %3 pasos de altura tras una caída larga, y hasta %4 tras una corta.</translation>
    </message>
    <message>
        <source>%1 falls after the green flag is clicked.</source>
        <translation>%1 cae tras hacer clic en la bandera verde.</translation>
    </message>
    <message>
        <source>%1 fell about %3 steps at a time, all the way.</source>
        <translation>%1 cayó unos %3 pasos cada vez, todo el camino.</translation>
    </message>
    <message>
        <source>%1 fell %3 steps a frame at first and %4 at most, but did not speed up little by little.</source>
        <translation>%1 cayó %3 pasos por fotograma al principio y %4 como máximo, pero no aceleró poco a poco.</translation>
    </message>
    <message>
        <source>After another click on the green flag, %1 starts slowly again.</source>
        <translation>Tras otro clic en la bandera verde, %1 vuelve a empezar despacio.</translation>
    </message>
    <message>
        <source>%1 began with %3 steps a frame the first time, and with %4 the second time.</source>
        <translation>%1 empezó con %3 pasos por fotograma la primera vez, y con %4 la segunda.</translation>
    </message>
    <message>
        <source>%1 falls at the same speed all the way.</source>
        <translation>%1 cae con la misma rapidez todo el camino.</translation>
    </message>
    <message>
        <source>The steps of %1 were between %3 and %4 long.</source>
        <translation>Los pasos de %1 midieron entre %3 y %4.</translation>
    </message>
    <message>
        <source>%1 falls faster and faster.</source>
        <translation>%1 cae cada vez más rápido.</translation>
    </message>
    <message>
        <source>%1 falls with the right gravity.</source>
        <translation>%1 cae con la gravedad correcta.</translation>
    </message>
    <message>
        <source>%1 fell too fast to measure: up to %3 steps a frame.</source>
        <translation>%1 cayó demasiado rápido para poder medir: hasta %3 pasos por fotograma.</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %3 in each frame, so it fell too fast.</source>
        <translation>La velocidad en y de %1 cambió %3 en cada fotograma, así que cayó demasiado rápido.</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %3 in each frame, so it sped up too little.</source>
        <translation>La velocidad en y de %1 cambió %3 en cada fotograma, así que aceleró demasiado poco.</translation>
    </message>
    <message>
        <source>In the air, the key does not make %1 jump again.</source>
        <translation>En el aire, la tecla no hace que %1 vuelva a saltar.</translation>
    </message>
    <message>
        <source>%1 was %3 steps above %2, and the key sent it up by %4.</source>
        <translation>%1 estaba %3 pasos por encima de %2, y con la tecla subió %4.</translation>
    </message>
    <message>
        <source>%1 comes down again, however the key is pressed.</source>
        <translation>%1 vuelve a bajar, se presione como se presione la tecla.</translation>
    </message>
    <message>
        <source>%1 jumps when the key is pressed, wherever %2 is.</source>
        <translation>%1 salta al presionar la tecla, esté donde esté %2.</translation>
    </message>
    <message>
        <source>%1 rises smoothly in a jump.</source>
        <translation>%1 sube suavemente al saltar.</translation>
    </message>
    <message>
        <source>%1 went up %3 steps in a single frame.</source>
        <translation>%1 subió %3 pasos en un solo fotograma.</translation>
    </message>
    <message>
        <source>%1 stops on %2, wherever %2 is.</source>
        <translation>%1 se detiene sobre %2, esté donde esté %2.</translation>
    </message>
    <message>
        <source>%1 rests with its feet on top of %2, wherever %2 is.</source>
        <translation>%1 queda con los pies justo encima de %2, esté donde esté %2.</translation>
    </message>
    <message>
        <source>%1 goes all the way round %2.</source>
        <translation>%1 da la vuelta entera alrededor de %2.</translation>
    </message>
    <message>
        <source>In this lap %1 went %3 degrees round %2.</source>
        <translation>En esta vuelta, %1 recorrió %3 grados alrededor de %2.</translation>
    </message>
    <message>
        <source>On an oval orbit, %1 goes faster near %2 and slower far from it, as gravity makes it.</source>
        <translation>En una órbita ovalada, %1 va más rápido cerca de %2 y más despacio lejos, como pasa con la gravedad.</translation>
    </message>
    <message>
        <source>%1 moved %3 steps a frame when nearest, and %4 when farthest.</source>
        <translation>%1 se movió %3 pasos por fotograma en el punto más cercano, y %4 en el más lejano.</translation>
    </message>
    <message>
        <source>Something other than the pull of %2 slowed %1 down, by %3 in 100.</source>
        <translation>Algo que no es la atracción de %2 frenó a %1 un %3 por ciento.</translation>
    </message>
    <message>
        <source>The orbit of %1 keeps its size, lap after lap.</source>
        <translation>La órbita de %1 mantiene su tamaño, vuelta tras vuelta.</translation>
    </message>
    <message>
        <source>%1 went up to %3 steps from %2 in its first lap, and %4 in a later one.</source>
        <translation>%1 se alejó hasta %3 pasos de %2 en su primera vuelta, y hasta %4 en otra posterior.</translation>
    </message>
    <message>
        <source>Several clones of %1 can be seen falling at once.</source>
        <translation>Se ven varios clones de %1 cayendo a la vez.</translation>
    </message>
    <message>
        <source>The most clones of %1 that fell at once was %3.</source>
        <translation>El máximo de clones de %1 que cayeron a la vez fue %3.</translation>
    </message>
    <message>
        <source>All the clones of %1 fell at the same speed.</source>
        <translation>Todos los clones de %1 cayeron con la misma rapidez.</translation>
    </message>
    <message>
        <source>No clone of %1 fell all the way.</source>
        <translation>Ningún clon de %1 cayó hasta el final.</translation>
    </message>
    <message>
        <source>Each clone of %1 has a speed of its own, which no other disturbs.</source>
        <translation>Cada clon de %1 tiene su propia rapidez, y ningún otro la altera.</translation>
    </message>
    <message>
        <source>Each clone of %1 starts slowly and speeds up evenly, however many there are.</source>
        <translation>Cada clon de %1 empieza despacio y acelera de forma constante, haya los que haya.</translation>
    </message>
    <message>
        <source>%1 slowed down in the air, from %3 steps a frame to %4.</source>
        <translation>%1 frenó en el aire, de %3 pasos por fotograma a %4.</translation>
    </message>
    <message>
        <source>The speed of %1 grew by %3 in a frame at first, and later by %4.</source>
        <translation>La rapidez de %1 creció %3 por fotograma al principio, y después %4.</translation>
    </message>
    <message>
        <source>%1 fell %3 steps a frame at first, and %4 at most.</source>
        <translation>%1 cayó %3 pasos por fotograma al principio, y %4 como máximo.</translation>
    </message>
    <message>
        <source>%1 stays on the stage, whichever arrow key is held.</source>
        <translation>%1 se queda en el escenario, se presione la flecha que se presione.</translation>
    </message>
    <message>
        <source>The middle of %1 went past the edge, to x = %3, y = %4.</source>
        <translation>El centro de %1 pasó del borde, hasta x = %3, y = %4.</translation>
    </message>
    <message>
        <source>%1 came down to %2, and stayed there.</source>
        <translation>%1 bajó hasta %2 y se quedó ahí.</translation>
    </message>
    <message>
        <source>The check put %1 at y = %3, and it went to y = %4.</source>
        <translation>La prueba puso a %1 en y = %3, y se fue a y = %4.</translation>
    </message>
    <message>
        <source>%1 jumped once. At the next press it rose %3 steps at most.</source>
        <translation>%1 saltó una vez. Al volver a presionar, subió %3 pasos como máximo.</translation>
    </message>
    <message>
        <source>The check moved %2 and held the key down. %1 rose %3 steps at most.</source>
        <translation>La prueba movió %2 y mantuvo presionada la tecla. %1 subió %3 pasos como máximo.</translation>
    </message>
    <message>
        <source>If %1 sinks into %2, it is out again by the next frame.</source>
        <translation>Si %1 se hunde en %2, en el siguiente fotograma ya ha salido.</translation>
    </message>
    <message>
        <source>No variable has the name &quot;%1&quot;.</source>
        <translation>Ninguna variable se llama «%1».</translation>
    </message>
    <message>
        <source>The project has a variable called &quot;%1&quot;, which the check can set.</source>
        <translation>El proyecto tiene una variable llamada «%1», a la que la prueba puede dar un valor.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Full marks: %1 of %2</source>
        <translation>Con todos los puntos: %1 de %2</translation>
    </message>
    <message>
        <source>Most common misses</source>
        <translation>Fallos más comunes</translation>
    </message>
    <message>
        <source>Missed by %1: %2</source>
        <translation>Fallado por %1: %2</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Se esperaba: %1</translation>
    </message>
    <message>
        <source>Your teacher chose this mark. The checks gave %1.</source>
        <translation>Tu docente eligió esta calificación. Las pruebas dieron %1.</translation>
    </message>
    <message>
        <source>No marks count until this works.</source>
        <translation>Ningún punto cuenta hasta que esto funcione.</translation>
    </message>
    <message>
        <source>Nobody has handed anything in.</source>
        <translation>Nadie ha entregado nada.</translation>
    </message>
    <message>
        <source>Found in %1: %2</source>
        <translation>Encontrado en %1: %2</translation>
    </message>
    <message>
        <source>Most common causes</source>
        <translation>Causas más comunes</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>Causa probable: %1</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Lab Report</source>
        <translation>Informe de laboratorio</translation>
    </message>
    <message>
        <source>The report has your words, the plots with their fits, the stage and your scripts.</source>
        <translation>El informe lleva tus palabras, las gráficas con sus ajustes, el escenario y tus programas.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>My question</source>
        <translation>Mi pregunta</translation>
    </message>
    <message>
        <source>What did you want to find out?</source>
        <translation>¿Qué querías averiguar?</translation>
    </message>
    <message>
        <source>What I expected</source>
        <translation>Lo que esperaba</translation>
    </message>
    <message>
        <source>What did you think would happen, and why?</source>
        <translation>¿Qué creías que iba a pasar, y por qué?</translation>
    </message>
    <message>
        <source>What I found</source>
        <translation>Lo que descubrí</translation>
    </message>
    <message>
        <source>What do the plots show? Were you right?</source>
        <translation>¿Qué muestran las gráficas? ¿Tenías razón?</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>Guardar informe…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. Open it in a browser to print it.</source>
        <translation>Se guardó «%1». Ábrelo en un navegador para imprimirlo.</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The roster &quot;%1&quot; cannot be read. %2</source>
        <extracomment>%2 is a whole sentence that calls the file &quot;it&quot;.</extracomment>
        <translation>No se puede leer la lista de clase «%1». %2</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>Ocupa más de %1 MB.</translation>
    </message>
    <message>
        <source>It has no column called &quot;Name&quot;, or &quot;First name&quot; and &quot;Last name&quot;. Give the names such a heading.</source>
        <translation>No tiene una columna «Nombre completo», ni columnas «Nombre» y «Apellidos». Pon a los nombres un encabezado así.</translation>
    </message>
    <message>
        <source>There are no names in it.</source>
        <translation>No contiene ningún nombre.</translation>
    </message>
</context>
<context>
    <name>RunLimits</name>
    <message>
        <source>Some text has stopped growing, because it would have more than %L1 letters. Look for a loop that keeps joining.</source>
        <translation>Un texto ha dejado de crecer, porque tendría más de %L1 letras. Busca un bucle que no pare de unir.</translation>
    </message>
    <message>
        <source>No more text can be joined, because the project&apos;s text has filled the memory. Empty its longest lists.</source>
        <translation>No se puede unir más texto, porque el texto del proyecto ha llenado la memoria. Vacía sus listas más largas.</translation>
    </message>
    <message>
        <source>Clones of &quot;%1&quot; kept making more clones without a rest, so no more were made. Put a wait before &quot;create clone&quot;.</source>
        <translation>Los clones de «%1» creaban más clones sin descanso, así que no se crearon más. Pon una espera antes de «crear clon de».</translation>
    </message>
    <message>
        <source>The project was stopped, because its lists and clones hold more than %L1 items. Use shorter lists or fewer clones.</source>
        <translation>Se detuvo el proyecto, porque sus listas y clones tienen más de %L1 elementos. Usa listas más cortas o menos clones.</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>&quot;%1&quot; was not saved: the disk is full. Make room, or save somewhere else.</source>
        <translation>No se guardó «%1»: el disco está lleno. Libera espacio o guarda en otro lugar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: that place is read-only. Save somewhere else.</source>
        <translation>No se guardó «%1»: ese lugar es de solo lectura. Guarda en otro lugar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: a folder has that name. Pick another name.</source>
        <translation>No se guardó «%1»: una carpeta tiene ese nombre. Elige otro nombre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: the name is too long. Pick a shorter one.</source>
        <translation>No se guardó «%1»: el nombre es demasiado largo. Elige uno más corto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: its folder is not there. If it was on a USB stick, plug that in again, or save somewhere else.</source>
        <translation>No se guardó «%1»: su carpeta no está. Si estaba en una memoria USB, vuelve a conectarla, o guarda en otro lugar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: the disk would not take it. Save somewhere else.</source>
        <translation>No se guardó «%1»: el disco no lo aceptó. Guarda en otro lugar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: another program has it open. Close it there and save again, or pick another name.</source>
        <translation>No se guardó «%1»: otra aplicación lo tiene abierto. Ciérralo allí y vuelve a guardar, o elige otro nombre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: Windows keeps that name for itself. Pick another name.</source>
        <translation>No se guardó «%1»: Windows se reserva ese nombre. Elige otro nombre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: a name cannot have any of &lt; &gt; : &quot; | ? * in it. Pick another name.</source>
        <translation>No se guardó «%1»: un nombre no puede llevar &lt; &gt; : &quot; | ? * en ninguna parte. Elige otro nombre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not saved: its folder is on the network, which does not answer. Try again, or save somewhere else.</source>
        <translation>No se guardó «%1»: su carpeta está en la red, que no responde. Inténtalo de nuevo o guarda en otro lugar.</translation>
    </message>
</context>
<context>
    <name>Sb3Reader</name>
    <message>
        <source>A variable or list of &quot;%1&quot; was damaged and was left out.</source>
        <translation>Una variable o lista de «%1» estaba dañada y se omitió.</translation>
    </message>
    <message>
        <source>A sprite was damaged and was left out.</source>
        <translation>Un objeto estaba dañado y se omitió.</translation>
    </message>
</context>
<context>
    <name>ScriptConverter</name>
    <message>
        <source>The Scratch 2 block &quot;%1&quot; does not exist any more and was left out.</source>
        <translation>El bloque «%1» de Scratch 2 ya no existe y se omitió.</translation>
    </message>
</context>
<context>
    <name>ScriptReader</name>
    <message>
        <source>Some blocks of &quot;%1&quot; belonged to no script and were left out.</source>
        <translation>Algunos bloques de «%1» no eran de ningún programa y se omitieron.</translation>
    </message>
    <message>
        <source>A script of &quot;%1&quot; was joined up in a circle, which was cut open.</source>
        <translation>Un programa de «%1» estaba unido en círculo, y se cortó para abrirlo.</translation>
    </message>
    <message>
        <source>Some blocks of &quot;%1&quot; are missing or damaged.</source>
        <translation>Algunos bloques de «%1» faltan o están dañados.</translation>
    </message>
</context>
<context>
    <name>ScriptsHtml</name>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>More scripts are in the project: %1.</source>
        <translation>Hay más programas en el proyecto: %1.</translation>
    </message>
</context>
<context>
    <name>SoundFile</name>
    <message>
        <source>the sound file is damaged, or is not a WAV or MP3 file</source>
        <translation>el archivo de sonido está dañado, o no es WAV ni MP3</translation>
    </message>
    <message>
        <source>the sound is too long</source>
        <translation>el sonido es demasiado largo</translation>
    </message>
    <message>
        <source>the sound file is missing or empty</source>
        <translation>el archivo de sonido falta o está vacío</translation>
    </message>
    <message>
        <source>the sound is in the AAC (M4A) format, not WAV or MP3</source>
        <translation>el sonido está en formato AAC (M4A), no en WAV ni MP3</translation>
    </message>
</context>
<context>
    <name>SoundRecipe</name>
    <message>
        <source>the sound recipe has a mistake in “%1”</source>
        <translation>la receta del sonido tiene un error en «%1»</translation>
    </message>
    <message>
        <source>the sound recipe is too long</source>
        <translation>la receta del sonido es demasiado larga</translation>
    </message>
</context>
<context>
    <name>SoundWorker</name>
    <message>
        <source>A long sound takes a moment…</source>
        <translation>Un sonido largo tarda un momento…</translation>
    </message>
    <message>
        <source>Scratch takes sounds of up to 10 MB, so a bigger one is made into a smaller MP3.</source>
        <translation>Scratch admite sonidos de hasta 10 MB, así que uno más grande se convierte en un MP3 más pequeño.</translation>
    </message>
</context>
<context>
    <name>Speaker</name>
    <message>
        <source>The computer&apos;s sound is not working. Check its speaker and its sound settings.</source>
        <translation>El sonido de la computadora no funciona. Revisa el altavoz y la configuración de sonido.</translation>
    </message>
</context>
<context>
    <name>StateLine</name>
    <message>
        <source>The project&apos;s state is too big to write: more than %1 MB, or more than %2 things said. Try fewer --frames.</source>
        <translation>El estado del proyecto es demasiado grande para escribirlo: más de %1 MB, o más de %2 cosas dichas. Prueba con menos --frames.</translation>
    </message>
</context>
<context>
    <name>Submissions</name>
    <message>
        <source>The zip has a password. Unpack it first.</source>
        <translation>El zip tiene contraseña. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>The file is too large to open.</source>
        <translation>El archivo es demasiado grande para abrirlo.</translation>
    </message>
    <message>
        <source>The file is damaged inside the zip. Download the zip again.</source>
        <translation>El archivo está dañado dentro del zip. Vuelve a descargar el zip.</translation>
    </message>
    <message>
        <source>The zip has lost its end, so files may be missing. Download it again.</source>
        <translation>Al zip le falta el final, así que pueden faltar archivos. Vuelve a descargarlo.</translation>
    </message>
    <message>
        <source>There is no file or folder called &quot;%1&quot;.</source>
        <translation>No hay ningún archivo ni carpeta con el nombre «%1».</translation>
    </message>
    <message>
        <source>This folder cannot be read. Ask for a new copy of it.</source>
        <translation>No se puede leer esta carpeta. Pide una copia nueva.</translation>
    </message>
    <message>
        <source>This is not a file, or it is a link that leads nowhere.</source>
        <translation>Esto no es un archivo, o es un enlace que no lleva a ninguna parte.</translation>
    </message>
    <message>
        <source>This zip is inside too many other zips. Unpack it first.</source>
        <translation>Este zip está dentro de demasiados zips. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>This file cannot be read. Ask for a new copy of it.</source>
        <translation>No se puede leer este archivo. Pide una copia nueva.</translation>
    </message>
    <message>
        <source>This is the exercise itself, not work on it. Work comes from &quot;Save to Hand In&quot;.</source>
        <translation>Esto es el propio ejercicio, no un trabajo. Los trabajos salen de «Guardar para entregar».</translation>
    </message>
    <message>
        <source>This is not a project.</source>
        <translation>Esto no es un proyecto.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>It has more than %1 rows. Save a shorter part of it.</source>
        <translation>Tiene más de %1 filas. Guarda una parte más corta.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB. Save a shorter part of it.</source>
        <translation>Ocupa más de %1 MB. Guarda una parte más corta.</translation>
    </message>
    <message>
        <source>It is a spreadsheet&apos;s own file. Open it there, and save it as CSV.</source>
        <translation>Es un archivo propio de una hoja de cálculo. Ábrelo allí y guárdalo como CSV.</translation>
    </message>
</context>
<context>
    <name>TeacherPassword</name>
    <message>
        <source>Teacher&apos;s Password</source>
        <translation>Contraseña del docente</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The two are not the same. Type them again.</source>
        <translation>No son iguales. Vuelve a escribirlas.</translation>
    </message>
    <message>
        <source>Where learners share your login, it keeps them from model answers and marks. Leave both empty to have none.</source>
        <translation>Si los estudiantes comparten tu sesión, les impide ver las soluciones y las calificaciones. Deja las dos vacías para no usar ninguna.</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nueva contraseña</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Repítela</translation>
    </message>
    <message>
        <source>The teacher&apos;s commands now ask for it.</source>
        <translation>Ahora las funciones del docente la piden.</translation>
    </message>
    <message>
        <source>There is no teacher&apos;s password now.</source>
        <translation>Ya no hay contraseña del docente.</translation>
    </message>
    <message>
        <source>That is not the password.</source>
        <translation>Esa no es la contraseña.</translation>
    </message>
    <message>
        <source>This is for teachers.</source>
        <translation>Esto es para docentes.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
</context>
<context>
    <name>TeachersNotes</name>
    <message>
        <source>The marks that you changed for this exercise are damaged, or were kept by a newer Windfall.</source>
        <translation>Las calificaciones que cambiaste en este ejercicio están dañadas, o las guardó un Windfall más nuevo.</translation>
    </message>
</context>
<context>
    <name>Traces</name>
    <message>
        <source>My prediction</source>
        <translation>Mi predicción</translation>
    </message>
    <message>
        <source>item number</source>
        <translation>número de elemento</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>fotogr.</translation>
    </message>
</context>
<context>
    <name>UndoGuide</name>
    <message>
        <source>Undone: %1</source>
        <translation>Deshecho: %1</translation>
    </message>
    <message>
        <source>Done again: %1</source>
        <translation>Rehecho: %1</translation>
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
        <translation>píxeles</translation>
    </message>
    <message>
        <source>pixels/frame</source>
        <translation>píxeles/fotograma</translation>
    </message>
    <message>
        <source>pixels/frame²</source>
        <translation>píxeles/fotograma²</translation>
    </message>
    <message>
        <source>pixels/frame³</source>
        <translation>píxeles/fotograma³</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>por segundo</translation>
    </message>
    <message>
        <source>per frame</source>
        <translation>por fotograma</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>fotogramas</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>kg·pixels²/frame²</source>
        <translation>kg·píxeles²/fotograma²</translation>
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
        <translation>con una pausa de 2 segundos al principio</translation>
    </message>
    <message>
        <source>with other names for its sprites</source>
        <translation>con otros nombres para sus objetos</translation>
    </message>
    <message>
        <source>with a smaller sprite</source>
        <translation>con un objeto más pequeño</translation>
    </message>
    <message>
        <source>with smaller steps</source>
        <translation>con pasos más pequeños</translation>
    </message>
    <message>
        <source>with bigger steps</source>
        <translation>con pasos más grandes</translation>
    </message>
    <message>
        <source>The model answer %1 fails &quot;%2&quot;. %3</source>
        <extracomment>%1 is such as &quot;with a pause first&quot;. %3 is a whole sentence.</extracomment>
        <translation>La solución %1 no pasa «%2». %3</translation>
    </message>
    <message>
        <source>The model answer %1 still gets full marks.</source>
        <translation>La solución %1 sigue obteniendo todos los puntos.</translation>
    </message>
    <message>
        <source>Sprite %1</source>
        <translation>Objeto %1</translation>
    </message>
    <message>
        <source>without &quot;%1&quot;</source>
        <translation>sin «%1»</translation>
    </message>
    <message>
        <source>with the sign turned in &quot;%1&quot;</source>
        <translation>con el signo cambiado en «%1»</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>%1 was not moving up or down.</source>
        <translation>%1 no subía ni bajaba.</translation>
    </message>
    <message>
        <source>%1 was rising %2 steps a frame.</source>
        <translation>%1 subía %2 pasos por fotograma.</translation>
    </message>
    <message>
        <source>%1 was falling %2 steps a frame.</source>
        <translation>%1 caía %2 pasos por fotograma.</translation>
    </message>
    <message>
        <source>%1 was not moving sideways.</source>
        <translation>%1 no se movía hacia los lados.</translation>
    </message>
    <message>
        <source>%1 was moving right %2 steps a frame.</source>
        <translation>%1 se movía a la derecha %2 pasos por fotograma.</translation>
    </message>
    <message>
        <source>%1 was moving left %2 steps a frame.</source>
        <translation>%1 se movía a la izquierda %2 pasos por fotograma.</translation>
    </message>
    <message>
        <source>%1 was %3 steps above %2.</source>
        <translation>%1 estaba %3 pasos por encima de %2.</translation>
    </message>
    <message>
        <source>%1 was %3 steps below the top of %2.</source>
        <translation>%1 estaba %3 pasos por debajo de lo alto de %2.</translation>
    </message>
    <message>
        <source>There were %3 steps of room between %1 and %2.</source>
        <translation>Había %3 pasos de espacio entre %1 y %2.</translation>
    </message>
    <message>
        <source>%1 was %3 steps deep in %2.</source>
        <translation>%1 estaba %3 pasos dentro de %2.</translation>
    </message>
    <message>
        <source>The middles of %1 and %2 were %3 steps apart.</source>
        <translation>Había %3 pasos entre los centros de %1 y %2.</translation>
    </message>
    <message>
        <source>Seen from %1, %2 was in direction %3.</source>
        <translation>Mirando desde %1, %2 estaba en la dirección %3.</translation>
    </message>
    <message>
        <source>The x of %1 changed by %3 in %2 frames.</source>
        <translation>La x de %1 cambió %3 en %2 fotogramas.</translation>
    </message>
    <message>
        <source>The y of %1 changed by %3 in %2 frames.</source>
        <translation>La y de %1 cambió %3 en %2 fotogramas.</translation>
    </message>
    <message>
        <source>%1 was touching %2.</source>
        <translation>%1 estaba tocando %2.</translation>
    </message>
    <message>
        <source>%1 was not touching %2.</source>
        <translation>%1 no estaba tocando %2.</translation>
    </message>
    <message>
        <source>%1 said nothing.</source>
        <translation>%1 no dijo nada.</translation>
    </message>
    <message>
        <source>%1 said &quot;%2&quot;.</source>
        <translation>%1 dijo «%2».</translation>
    </message>
    <message>
        <source>%1 was not there.</source>
        <translation>%1 no estaba.</translation>
    </message>
    <message>
        <source>The check measured %1, which is too far from %2.</source>
        <translation>La prueba midió %1, que está demasiado lejos de %2.</translation>
    </message>
    <message>
        <source>%1 was at x = %2.</source>
        <translation>%1 estaba en x = %2.</translation>
    </message>
    <message>
        <source>%1 was at y = %2.</source>
        <translation>%1 estaba en y = %2.</translation>
    </message>
    <message>
        <source>%1 was moving %2 steps a frame.</source>
        <translation>%1 se movía %2 pasos por fotograma.</translation>
    </message>
    <message>
        <source>The y velocity of %1 changed by %2 in one frame.</source>
        <translation>La velocidad en y de %1 cambió %2 en un fotograma.</translation>
    </message>
    <message>
        <source>%1 pointed in direction %2.</source>
        <translation>%1 apuntaba en dirección %2.</translation>
    </message>
    <message>
        <source>The top of %1 was at y = %2.</source>
        <translation>La parte de arriba de %1 estaba en y = %2.</translation>
    </message>
    <message>
        <source>The bottom of %1 was at y = %2.</source>
        <translation>La parte de abajo de %1 estaba en y = %2.</translation>
    </message>
    <message>
        <source>The number of clones of %1 was %2.</source>
        <translation>El número de clones de %1 era %2.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>The name of a measurement, and its value.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>There is no sprite called &quot;%1&quot;. Give that name to the sprite that the task is about.</source>
        <translation>No hay ningún objeto llamado «%1». Pon ese nombre al objeto del que trata la tarea.</translation>
    </message>
    <message>
        <source>A loop that runs without screen refresh never ends, or takes far too long. Make sure that it can stop.</source>
        <translation>Un bucle que se ejecuta al instante no termina nunca, o tarda muchísimo. Asegúrate de que pueda parar.</translation>
    </message>
    <message>
        <source>The check &quot;%1&quot; did not finish.</source>
        <translation>La prueba «%1» no terminó.</translation>
    </message>
    <message>
        <source>The project took too long to run. Look for a loop that never ends.</source>
        <translation>El proyecto tardó demasiado en ejecutarse. Busca un bucle que nunca termine.</translation>
    </message>
    <message>
        <source>The project used too much memory. Look for a list or a text that grows for ever.</source>
        <translation>El proyecto usó demasiada memoria. Busca una lista o un texto que crezca sin fin.</translation>
    </message>
    <message>
        <source>Windfall could not finish checking this project.</source>
        <translation>Windfall no pudo terminar de comprobar este proyecto.</translation>
    </message>
    <message>
        <source>That was not so in frame %1.</source>
        <translation>Eso no se cumplía en el fotograma %1.</translation>
    </message>
    <message>
        <source>%1 was hidden, so nobody could watch it.</source>
        <translation>El objeto %1 estaba escondido, así que nadie podía verlo.</translation>
    </message>
    <message>
        <source>The check put %1 in a new place, and held it there.</source>
        <translation>La prueba puso el objeto %1 en otro lugar y lo mantuvo ahí.</translation>
    </message>
    <message>
        <source>While the check waited, that number was between %1 and %2.</source>
        <extracomment>It follows the sentence about one measurement.</extracomment>
        <translation>Mientras la prueba esperaba, ese número estuvo entre %1 y %2.</translation>
    </message>
    <message>
        <source>Before that, %1 fell up to %2 steps a frame.</source>
        <translation>Antes de eso, %1 cayó hasta %2 pasos por fotograma.</translation>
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
        <translation>velocidad en x</translation>
    </message>
    <message>
        <source>y velocity</source>
        <translation>velocidad en y</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>rapidez</translation>
    </message>
    <message>
        <source>x acceleration</source>
        <translation>aceleración en x</translation>
    </message>
    <message>
        <source>y acceleration</source>
        <translation>aceleración en y</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>aceleración</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. Begin with a sprite&apos;s name and a dot, as in Player.y. This project has %2.</source>
        <translation>No se puede observar «%1». Empieza con el nombre de un objeto y un punto, como en Player.y. Este proyecto tiene %2.</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. This project has no variables for all sprites.</source>
        <translation>No se puede observar «%1». Este proyecto no tiene variables para todos los objetos.</translation>
    </message>
    <message>
        <source>Cannot watch &quot;%1&quot;. After &quot;%2.&quot; you can write %3.</source>
        <translation>No se puede observar «%1». Después de «%2.» puedes escribir %3.</translation>
    </message>
    <message>
        <source>%1 (clone %2)</source>
        <translation>%1 (clon %2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A sprite&apos;s name, then one of its variables or something measured from it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation>energía cinética</translation>
    </message>
    <message>
        <source>potential energy</source>
        <translation>energía potencial</translation>
    </message>
    <message>
        <source>total energy</source>
        <translation>energía total</translation>
    </message>
    <message>
        <source>distance to %1</source>
        <translation>distancia a %1</translation>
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
        <translation>Los programas iniciales</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>%1 (needed for any marks)</source>
        <translation>%1 (necesario para ganar puntos)</translation>
    </message>
    <message>
        <source>%1 (marks: %2)</source>
        <translation>%1 (puntos: %2)</translation>
    </message>
    <message>
        <source>What is checked</source>
        <translation>Qué se comprueba</translation>
    </message>
    <message>
        <source>A model answer</source>
        <translation>Una solución</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>Is it real?</source>
        <translation>¿Es real?</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>Prueba esto</translation>
    </message>
    <message>
        <source>The scripts</source>
        <translation>Los programas</translation>
    </message>
    <message>
        <source>The teacher&apos;s copy, with answers</source>
        <translation>La copia del docente, con respuestas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>The stage</source>
        <translation>El escenario</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>About %1 minutes.</source>
        <translation>Unos %1 minutos.</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Errores habituales</translation>
    </message>
    <message>
        <source>Why do you think so?</source>
        <translation>¿Por qué lo crees?</translation>
    </message>
    <message>
        <source>What did you find?</source>
        <translation>¿Qué descubriste?</translation>
    </message>
</context>
<context>
    <name>windfall::AdviceBar</name>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parábola</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Progress of the experiment</source>
        <translation>Progreso del experimento</translation>
    </message>
    <message>
        <source>Fit the closest straight line</source>
        <translation>Ajustar la recta más cercana</translation>
    </message>
    <message>
        <source>Fit the closest parabola</source>
        <translation>Ajustar la parábola más cercana</translation>
    </message>
</context>
<context>
    <name>windfall::AnswerBox</name>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Send the answer</source>
        <translation>Enviar la respuesta</translation>
    </message>
</context>
<context>
    <name>windfall::AssetList</name>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>Poner en la mochila</translation>
    </message>
</context>
<context>
    <name>windfall::AuthorBar</name>
    <message>
        <source>Starter</source>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Try the checks</source>
        <translation>Ejecutar pruebas</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Repartir…</translation>
    </message>
    <message>
        <source>Edit the project that learners begin with</source>
        <translation>Editar el proyecto con el que empiezan los estudiantes</translation>
    </message>
    <message>
        <source>Edit your own solution, which learners never get</source>
        <translation>Editar tu solución, que los estudiantes nunca reciben</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Instructions…</source>
        <translation>Instrucciones…</translation>
    </message>
    <message>
        <source>Expected: %1. What happened: %2</source>
        <translation>Se esperaba: %1. Lo que pasó: %2</translation>
    </message>
    <message>
        <source>Out of %1, the model answer gets %2 and the starter gets %3.</source>
        <translation>De %1, la solución obtiene %2 y el proyecto inicial, %3.</translation>
    </message>
    <message>
        <source>Hand it out as it is?</source>
        <translation>¿Repartirlo tal como está?</translation>
    </message>
    <message>
        <source>Hand Out Anyway</source>
        <translation>Repartir igualmente</translation>
    </message>
    <message>
        <source>That is your own copy, with the model answer. Choose another name.</source>
        <translation>Esa es tu propia copia, con la solución. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Give &quot;%1&quot; to your learners. It has no model answer.</source>
        <translation>Da «%1» a tus estudiantes. No lleva la solución.</translation>
    </message>
    <message>
        <source>The exercise is not saved</source>
        <translation>El ejercicio no se guardó</translation>
    </message>
    <message>
        <source>Save the Copy for Learners</source>
        <translation>Guardar la copia para estudiantes</translation>
    </message>
    <message>
        <source>The model answer passes &quot;%1&quot;.</source>
        <translation>La solución pasa «%1».</translation>
    </message>
    <message>
        <source>The starter passes &quot;%1&quot;.</source>
        <translation>El proyecto inicial pasa «%1».</translation>
    </message>
    <message>
        <source>The model answer misses &quot;%1&quot;.</source>
        <translation>La solución no pasa «%1».</translation>
    </message>
    <message>
        <source>The starter misses &quot;%1&quot;.</source>
        <translation>El proyecto inicial no pasa «%1».</translation>
    </message>
    <message>
        <source>Changed copies of the model answer that were marked rightly: %1 of %2.</source>
        <translation>Copias cambiadas de la solución que se calificaron bien: %1 de %2.</translation>
    </message>
    <message>
        <source>The model answer: %1</source>
        <translation>La solución: %1</translation>
    </message>
    <message>
        <source>What learners read at first: %1</source>
        <translation>Lo que los estudiantes leen al principio: %1</translation>
    </message>
</context>
<context>
    <name>windfall::BackpackPanel</name>
    <message>
        <source>Backpack</source>
        <translation>Mochila</translation>
    </message>
    <message>
        <source>Backpack: keep things for other projects</source>
        <translation>Mochila: guarda cosas para otros proyectos</translation>
    </message>
    <message>
        <source>It is not in the backpack</source>
        <translation>No está en la mochila</translation>
    </message>
    <message>
        <source>It is in your backpack. The button above the scripts opens that.</source>
        <translation>Está en tu mochila. Se abre con el botón que hay sobre los programas.</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañado</translation>
    </message>
    <message>
        <source>script</source>
        <translation>programa</translation>
    </message>
    <message>
        <source>sprite</source>
        <translation>objeto</translation>
    </message>
    <message>
        <source>costume</source>
        <translation>disfraz</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>sonido</translation>
    </message>
    <message>
        <source>This cannot be taken out</source>
        <translation>Esto no se puede sacar</translation>
    </message>
    <message>
        <source>Throw &quot;%1&quot; out of the backpack?</source>
        <translation>¿Descartar «%1» de la mochila?</translation>
    </message>
    <message>
        <source>Undo cannot bring it back. Projects that have it keep it.</source>
        <translation>No se puede deshacer. Los proyectos que lo tienen lo conservan.</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Add to the Project</source>
        <translation>Añadir al proyecto</translation>
    </message>
    <message>
        <source>Throw Away…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>This is your backpack. Drag scripts, sprites, costumes and sounds here, to use them in other projects.</source>
        <translation>Esta es tu mochila. Arrastra aquí programas, objetos, disfraces y sonidos para usarlos en otros proyectos.</translation>
    </message>
</context>
<context>
    <name>windfall::BlockCommands</name>
    <message>
        <source>Add Blocks</source>
        <translation>Añadir bloques</translation>
    </message>
    <message>
        <source>Delete Block</source>
        <translation>Eliminar bloque</translation>
    </message>
    <message>
        <source>Cut Blocks</source>
        <translation>Cortar bloques</translation>
    </message>
    <message>
        <source>Copy Blocks</source>
        <translation>Copiar bloques</translation>
    </message>
    <message>
        <source>Paste Blocks</source>
        <translation>Pegar bloques</translation>
    </message>
    <message>
        <source>Duplicate Blocks</source>
        <translation>Duplicar bloques</translation>
    </message>
    <message>
        <source>Insert Block…</source>
        <translation>Insertar bloque…</translation>
    </message>
    <message>
        <source>Edit Blocks with the Keyboard</source>
        <translation>Editar bloques con el teclado</translation>
    </message>
    <message>
        <source>Clean Up Blocks</source>
        <translation>Ordenar bloques</translation>
    </message>
    <message>
        <source>Find Blocks…</source>
        <translation>Buscar bloques…</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>Ir a definición</translation>
    </message>
    <message>
        <source>List Uses</source>
        <translation>Ver usos</translation>
    </message>
    <message>
        <source>What Does This Block Do?</source>
        <translation>¿Qué hace este bloque?</translation>
    </message>
    <message>
        <source>Zoom In on Blocks</source>
        <translation>Acercar bloques</translation>
    </message>
    <message>
        <source>Zoom Out from Blocks</source>
        <translation>Alejar bloques</translation>
    </message>
    <message>
        <source>Normal Block Size</source>
        <translation>Bloques a tamaño normal</translation>
    </message>
    <message>
        <source>Show All Scripts</source>
        <translation>Ver todos los programas</translation>
    </message>
    <message>
        <source>First choose a variable, a list, a message or one of your own blocks.</source>
        <translation>Primero elige una variable, una lista, un mensaje o uno de tus propios bloques.</translation>
    </message>
    <message>
        <source>Delete Comment</source>
        <translation>Eliminar comentario</translation>
    </message>
    <message>
        <source>Delete all of this sprite&apos;s blocks?</source>
        <translation>¿Eliminar todos los bloques de este objeto?</translation>
    </message>
    <message>
        <source>Undo brings them back.</source>
        <translation>Con «Deshacer» los recuperas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Copy All Scripts</source>
        <translation>Copiar todos los programas</translation>
    </message>
    <message>
        <source>Add Comment</source>
        <translation>Añadir comentario</translation>
    </message>
    <message>
        <source>Delete %1 Blocks</source>
        <translation>Eliminar %1 bloques</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Edit Comment</source>
        <translation>Editar comentario</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save Script as Picture…</source>
        <translation>Guardar programa como imagen…</translation>
    </message>
    <message>
        <source>Switch To</source>
        <translation>Cambiar por</translation>
    </message>
    <message>
        <source>Edit Block…</source>
        <translation>Editar bloque…</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>Poner en la mochila</translation>
    </message>
</context>
<context>
    <name>windfall::BlockDrag</name>
    <message>
        <source>Move Blocks</source>
        <translation>Mover bloques</translation>
    </message>
    <message>
        <source>Add Blocks</source>
        <translation>Añadir bloques</translation>
    </message>
</context>
<context>
    <name>windfall::BlockView</name>
    <message>
        <source>inside: %1</source>
        <translation>dentro de: %1</translation>
    </message>
    <message>
        <source>else part of: %1</source>
        <translation>parte «si no» de: %1</translation>
    </message>
    <message>
        <source>empty slot in: %1</source>
        <translation>hueco vacío en: %1</translation>
    </message>
    <message>
        <source>%1, in: %2</source>
        <translation>%1, en: %2</translation>
    </message>
    <message>
        <source>Windfall could not read this line, so it does nothing. %1</source>
        <translation>Windfall no pudo leer esta línea, así que no hace nada. %1</translation>
    </message>
    <message>
        <source>Windfall does not have this block. It does nothing here, but stays in your project.</source>
        <translation>Windfall no tiene este bloque. Aquí no hace nada, pero se queda en tu proyecto.</translation>
    </message>
</context>
<context>
    <name>windfall::CategoryStrip</name>
    <message>
        <source>Kinds of blocks</source>
        <translation>Tipos de bloques</translation>
    </message>
    <message>
        <source>Add more blocks</source>
        <translation>Añadir más bloques</translation>
    </message>
    <message>
        <source>Add Extension</source>
        <translation>Añadir extensión</translation>
    </message>
    <message>
        <source>Fold the blocks away, or bring them back</source>
        <translation>Plegar o desplegar los bloques</translation>
    </message>
</context>
<context>
    <name>windfall::ChoiceMenu</name>
    <message>
        <source>Type to search</source>
        <translation>Escribe para buscar</translation>
    </message>
    <message>
        <source>New message…</source>
        <translation>Nuevo mensaje…</translation>
    </message>
</context>
<context>
    <name>windfall::ClassList</name>
    <message>
        <source>The class</source>
        <translation>La clase</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Sin entregar</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>Otros archivos</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Falló: %1</translation>
    </message>
    <message>
        <source>Could not be checked</source>
        <translation>No se pudo comprobar</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>Todos los puntos</translation>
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
        <translation>Elige la carpeta o el zip con los proyectos de tus estudiantes.</translation>
    </message>
</context>
<context>
    <name>windfall::Classroom</name>
    <message>
        <source>Your earlier work on this exercise is damaged, so you begin again. %1</source>
        <translation>Tu trabajo anterior en este ejercicio está dañado, así que empiezas de nuevo. %1</translation>
    </message>
    <message>
        <source>This exercise has no checks. Ask your teacher for a new copy.</source>
        <translation>Este ejercicio no tiene pruebas. Pide a tu docente una copia nueva.</translation>
    </message>
    <message>
        <source>This exercise is open in another window. Carry on there, or close that one first.</source>
        <translation>Este ejercicio está abierto en otra ventana. Sigue allí, o ciérrala primero.</translation>
    </message>
    <message>
        <source>There is no exercise called &quot;%1&quot;.</source>
        <translation>No hay ningún ejercicio llamado «%1».</translation>
    </message>
    <message>
        <source>Its exercise could not be opened, so it cannot be checked here.</source>
        <translation>No se pudo abrir su ejercicio, así que no se puede comprobar aquí.</translation>
    </message>
</context>
<context>
    <name>windfall::ClassroomController</name>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Exercises…</source>
        <translation>Ejercicios…</translation>
    </message>
    <message>
        <source>Open an Exercise…</source>
        <translation>Abrir un ejercicio…</translation>
    </message>
    <message>
        <source>Check My Work</source>
        <translation>Comprobar mi trabajo</translation>
    </message>
    <message>
        <source>Save to Hand In…</source>
        <translation>Guardar para entregar…</translation>
    </message>
    <message>
        <source>Start This Exercise Again…</source>
        <translation>Reiniciar este ejercicio…</translation>
    </message>
    <message>
        <source>Make an Exercise from This Project</source>
        <translation>Crear un ejercicio con este proyecto</translation>
    </message>
    <message>
        <source>Mark a Class…</source>
        <translation>Calificar una clase…</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>This is the check&apos;s own run. The green flag brings yours back.</source>
        <translation>Esta es la ejecución de la prueba. Con la bandera verde vuelve la tuya.</translation>
    </message>
    <message>
        <source>Your work is not being kept</source>
        <translation>Tu trabajo no se está conservando</translation>
    </message>
    <message>
        <source>Open an Exercise</source>
        <translation>Abrir un ejercicio</translation>
    </message>
    <message>
        <source>Start this exercise again?</source>
        <translation>¿Reiniciar este ejercicio?</translation>
    </message>
    <message>
        <source>Your blocks for it will be thrown away.</source>
        <translation>Se descartarán tus bloques de este ejercicio.</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>&quot;Mark a Class&quot; in the Classroom menu brings the marks back.</source>
        <translation>Con «Calificar una clase», en el menú Aula, vuelves a ver las calificaciones.</translation>
    </message>
    <message>
        <source>Change Who Is Working…</source>
        <translation>Cambiar quién trabaja…</translation>
    </message>
    <message>
        <source>Adapt a Bundled Exercise…</source>
        <translation>Adaptar un ejercicio incluido…</translation>
    </message>
    <message>
        <source>Teacher&apos;s Restore Points…</source>
        <translation>Copias de seguridad del docente…</translation>
    </message>
    <message>
        <source>Teacher&apos;s Password…</source>
        <translation>Contraseña del docente…</translation>
    </message>
    <message>
        <source>%1 is working here. Click to change that.</source>
        <translation>Aquí está trabajando %1. Haz clic para cambiarlo.</translation>
    </message>
    <message>
        <source>Save a Worksheet…</source>
        <translation>Guardar una ficha…</translation>
    </message>
    <message>
        <source>Save a Worksheet with Answers…</source>
        <translation>Guardar una ficha con respuestas…</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>Guardar la ficha</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
    <message>
        <source>%1, with answers</source>
        <translation>%1, con respuestas</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. Open it in a browser to print it.</source>
        <translation>Se guardó «%1». Ábrelo en un navegador para imprimirlo.</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
</context>
<context>
    <name>windfall::CoachPanel</name>
    <message>
        <source>What went wrong?</source>
        <translation>¿Qué falló?</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Mirar otra vez</translation>
    </message>
    <message>
        <source>Open the lab at the frame that went wrong</source>
        <translation>Abrir el laboratorio en el fotograma que falló</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The coach ran your project and found none of the mistakes that it knows. If something still looks wrong, open the Lab and go through it frame by frame.</source>
        <translation>El entrenador ejecutó tu proyecto y no encontró ninguno de los errores que conoce. Si algo sigue viéndose mal, abre el Lab y revísalo fotograma a fotograma.</translation>
    </message>
    <message>
        <source>Next (%1 of %2)</source>
        <translation>Siguiente (%1 de %2)</translation>
    </message>
</context>
<context>
    <name>windfall::CodeEditor</name>
    <message>
        <source>Blocks to Choose From</source>
        <translation>Paleta de bloques</translation>
    </message>
    <message>
        <source>Width of the blocks to choose from</source>
        <translation>Ancho de la paleta de bloques</translation>
    </message>
</context>
<context>
    <name>windfall::ColourPicker</name>
    <message>
        <source>No colour</source>
        <translation>Sin color</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
</context>
<context>
    <name>windfall::ColumnDialog</name>
    <message>
        <source>Import List</source>
        <translation>Importar lista</translation>
    </message>
    <message>
        <source>Between the cells are</source>
        <translation>Entre las celdas hay</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabulaciones</translation>
    </message>
    <message>
        <source>Semicolons ( ; )</source>
        <translation>Punto y coma ( ; )</translation>
    </message>
    <message>
        <source>Commas ( , )</source>
        <translation>Comas ( , )</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Click the column that should go into the list.</source>
        <translation>Haz clic en la columna que debe ir a la lista.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Each whole line becomes an item</source>
        <translation>Cada línea entera será un elemento</translation>
    </message>
</context>
<context>
    <name>windfall::CommentLayer</name>
    <message>
        <source>Delete Comment</source>
        <translation>Eliminar comentario</translation>
    </message>
    <message>
        <source>Resize Comment</source>
        <translation>Cambiar tamaño del comentario</translation>
    </message>
    <message>
        <source>Move Comment</source>
        <translation>Mover comentario</translation>
    </message>
    <message>
        <source>Fold Comment</source>
        <translation>Plegar comentario</translation>
    </message>
    <message>
        <source>Unfold Comment</source>
        <translation>Desplegar comentario</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Write a note…</source>
        <translation>Escribe una nota…</translation>
    </message>
    <message>
        <source>Edit Comment</source>
        <translation>Editar comentario</translation>
    </message>
</context>
<context>
    <name>windfall::CostumesTab</name>
    <message>
        <source>Costumes</source>
        <translation>Disfraces</translation>
    </message>
    <message>
        <source>Choose from the library…</source>
        <translation>Elegir de la biblioteca…</translation>
    </message>
    <message>
        <source>Paint a new one</source>
        <translation>Pintar uno nuevo</translation>
    </message>
    <message>
        <source>Import a picture…</source>
        <translation>Importar una imagen…</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <translation>Pegar una imagen</translation>
    </message>
    <message>
        <source>Import a picture</source>
        <translation>Importar una imagen</translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy one first.</source>
        <translation>No hay ninguna imagen que pegar. Copia una primero.</translation>
    </message>
    <message>
        <source>Could not add the picture</source>
        <translation>No se pudo añadir la imagen</translation>
    </message>
    <message>
        <source>backdrop%1</source>
        <translation>fondo%1</translation>
    </message>
    <message>
        <source>costume%1</source>
        <translation>disfraz%1</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Sorpresa</translation>
    </message>
</context>
<context>
    <name>windfall::CourseCard</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Empezado</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Estás aquí</translation>
    </message>
    <message>
        <source>You are here: %1</source>
        <translation>Estás aquí: %1</translation>
    </message>
</context>
<context>
    <name>windfall::CustomBlockDialog</name>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>block name</source>
        <translation>nombre del bloque</translation>
    </message>
    <message>
        <source>Run without screen refresh</source>
        <translation>Ejecutar al instante</translation>
    </message>
    <message>
        <source>Edit Block</source>
        <translation>Editar bloque</translation>
    </message>
    <message>
        <source>Make a Block</source>
        <translation>Crear un bloque</translation>
    </message>
    <message>
        <source>The block does all its work at once, without drawing the stage in between.</source>
        <translation>El bloque hace todo su trabajo de una vez, sin dibujar el escenario mientras tanto.</translation>
    </message>
    <message>
        <source>Add an input
number or text</source>
        <translation>Añadir una entrada
número o texto</translation>
    </message>
    <message>
        <source>number or text</source>
        <translation>número o texto</translation>
    </message>
    <message>
        <source>Add an input
true or false</source>
        <translation>Añadir una entrada
verdadero o falso</translation>
    </message>
    <message>
        <source>boolean</source>
        <translation>lógica</translation>
    </message>
    <message>
        <source>Add a label
more words</source>
        <translation>Añadir una etiqueta
más palabras</translation>
    </message>
    <message>
        <source>label text</source>
        <translation>texto de etiqueta</translation>
    </message>
    <message>
        <source>Give your block a name.</source>
        <translation>Ponle un nombre a tu bloque.</translation>
    </message>
    <message>
        <source>This sprite already has a block like that. Choose another name.</source>
        <translation>Este objeto ya tiene un bloque así. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Give every input a name.</source>
        <translation>Ponle un nombre a cada entrada.</translation>
    </message>
    <message>
        <source>Two inputs are called “%1”. Give each its own name.</source>
        <translation>Dos entradas se llaman «%1». Ponle a cada una su propio nombre.</translation>
    </message>
</context>
<context>
    <name>windfall::Deliveries</name>
    <message>
        <source>Copy Costume</source>
        <translation>Copiar disfraz</translation>
    </message>
    <message>
        <source>Copy Sound</source>
        <translation>Copiar sonido</translation>
    </message>
</context>
<context>
    <name>windfall::Document</name>
    <message>
        <source>Move Sprite</source>
        <translation>Mover objeto</translation>
    </message>
</context>
<context>
    <name>windfall::Draft</name>
    <message>
        <source>It works</source>
        <translation>Funciona</translation>
    </message>
    <message>
        <source>Try a loop.</source>
        <translation>Prueba con un bucle.</translation>
    </message>
    <message>
        <source>Add Checks</source>
        <translation>Añadir pruebas</translation>
    </message>
    <message>
        <source>Save the Teacher&apos;s Copy</source>
        <translation>Guardar la copia del docente</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>%1 (teacher)</source>
        <translation>%1 (docente)</translation>
    </message>
    <message>
        <source>These blocks</source>
        <translation>Estos bloques</translation>
    </message>
</context>
<context>
    <name>windfall::ExerciseList</name>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Open one from your teacher…</source>
        <translation>Abrir uno de tu docente…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1 of %2 done. Your work is kept as you go.</source>
        <translation>Hechos: %1 de %2. Tu trabajo se conserva mientras avanzas.</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>De tu docente</translation>
    </message>
    <message>
        <source>Adapt an Exercise</source>
        <translation>Adaptar un ejercicio</translation>
    </message>
    <message>
        <source>You get a copy to change, with its model answer and checks.</source>
        <translation>Recibes una copia para cambiarla, con su solución y sus pruebas.</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lección %1: %2</translation>
    </message>
</context>
<context>
    <name>windfall::ExtensionDialog</name>
    <message>
        <source>Let sprites draw lines and leave stamps.</source>
        <translation>Haz que los objetos dibujen líneas y dejen sellos.</translation>
    </message>
    <message>
        <source>Play notes and drums.</source>
        <translation>Toca notas y tambores.</translation>
    </message>
    <message>
        <source>Turn things around you into keys.</source>
        <translation>Convierte en teclas las cosas que te rodean.</translation>
    </message>
    <message>
        <source>Add More Blocks</source>
        <translation>Añadir más bloques</translation>
    </message>
    <message>
        <source>Which blocks would you like to add?</source>
        <translation>¿Qué bloques quieres añadir?</translation>
    </message>
</context>
<context>
    <name>windfall::FileCommands</name>
    <message>
        <source>Open a Project</source>
        <translation>Abrir un proyecto</translation>
    </message>
    <message>
        <source>The project could not be opened</source>
        <translation>No se pudo abrir el proyecto</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>Guardado como «%1»</translation>
    </message>
    <message>
        <source>The project is not saved</source>
        <translation>El proyecto no se guardó</translation>
    </message>
    <message>
        <source>Your work is still open here.</source>
        <translation>Tu trabajo sigue abierto aquí.</translation>
    </message>
    <message>
        <source>Save a Picture of the Stage</source>
        <translation>Guardar imagen del escenario</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>¿Guardar los cambios?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that will be lost if you do not save them.</source>
        <translation>«%1» tiene cambios que se perderán si no los guardas.</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>Projects and exercises</source>
        <translation>Proyectos y ejercicios</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>El archivo ha cambiado</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that are not in this work, perhaps from another window. If you replace it, they will be lost.</source>
        <translation>«%1» tiene cambios que no están en este trabajo, quizá de otra ventana. Si lo reemplazas, se perderán.</translation>
    </message>
    <message>
        <source>Save as a New File…</source>
        <translation>Guardar como archivo nuevo…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Your work is kept, but &quot;%1&quot;, the file to hand in, does not have your latest changes.</source>
        <translation>Tu trabajo se conserva, pero «%1», el archivo para entregar, no tiene tus últimos cambios.</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;. It opens in Scratch too.</source>
        <translation>Guardado como «%1». También se abre en Scratch.</translation>
    </message>
</context>
<context>
    <name>windfall::FindBar</name>
    <message>
        <source>Find blocks in all sprites</source>
        <translation>Buscar bloques en todos los objetos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Encontrados: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
</context>
<context>
    <name>windfall::Gallery</name>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Back to My Project</source>
        <translation>Volver a mi proyecto</translation>
    </message>
    <message>
        <source>Welcome to Windfall!</source>
        <translation>¡Esto es Windfall!</translation>
    </message>
    <message>
        <source>Snap blocks together and find out how things fall, bounce and orbit. Start with an example!</source>
        <translation>Encaja bloques y descubre cómo caen, rebotan y orbitan las cosas. ¡Empieza con un ejemplo!</translation>
    </message>
    <message>
        <source>Carry on with</source>
        <translation>Seguir con</translation>
    </message>
</context>
<context>
    <name>windfall::GifCommands</name>
    <message>
        <source>Record a GIF</source>
        <translation>Grabar un GIF</translation>
    </message>
    <message>
        <source>Make a GIF of What Just Happened…</source>
        <translation>Crear un GIF de lo que acaba de pasar…</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Detener grabación</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Click the green flag, and try again.</source>
        <translation>Todavía no ha pasado nada. Haz clic en la bandera verde e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Recording. Play now, then click the button that counts the seconds.</source>
        <translation>Grabando. Juega ahora y luego haz clic en el botón que cuenta los segundos.</translation>
    </message>
</context>
<context>
    <name>windfall::GifDialog</name>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>A GIF of the Stage</source>
        <translation>Un GIF del escenario</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Making it… %1%</source>
        <translation>Creándolo… %1%</translation>
    </message>
    <message>
        <source>Save the GIF</source>
        <translation>Guardar el GIF</translation>
    </message>
    <message>
        <source>Moving pictures</source>
        <translation>Imágenes animadas</translation>
    </message>
    <message>
        <source>Saved &quot;%1&quot;. It plays in any browser.</source>
        <translation>Se guardó «%1». Se ve en cualquier navegador.</translation>
    </message>
</context>
<context>
    <name>windfall::InstructionsDialog</name>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Traducciones</translation>
    </message>
    <message>
        <source>The task in one sentence</source>
        <translation>La tarea en una frase</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Learners who use Windfall in this language read these. Where one is empty, they read yours.</source>
        <translation>Los estudiantes que usan Windfall en este idioma leen estos textos. Si uno está vacío, leen el tuyo.</translation>
    </message>
    <message>
        <source>For Teachers</source>
        <translation>Para docentes</translation>
    </message>
    <message>
        <source>These are printed on the worksheet with answers. The copy for learners does not have them.</source>
        <translation>Estos textos se imprimen en la ficha con respuestas. La copia para estudiantes no los lleva.</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Usual mistakes</source>
        <translation>Errores habituales</translation>
    </message>
    <message>
        <source>Minutes that it takes</source>
        <translation>Minutos que dura</translation>
    </message>
</context>
<context>
    <name>windfall::KeyPad</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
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
        <translation>Ejecución %1</translation>
    </message>
</context>
<context>
    <name>windfall::LabController</name>
    <message>
        <source>Lab</source>
        <translation>Lab</translation>
    </message>
    <message>
        <source>Lab: stop time, go back, and plot how things move</source>
        <translation>Laboratorio: detén el tiempo, vuelve atrás y haz gráficas del movimiento</translation>
    </message>
    <message>
        <source>Plot it</source>
        <translation>Ver gráfica</translation>
    </message>
    <message>
        <source>Open the lab with the plot that says most about this example</source>
        <translation>Abrir el laboratorio con la gráfica que mejor explica este ejemplo</translation>
    </message>
    <message>
        <source>Something that this plot shows is gone or has another name.</source>
        <translation>Algo que muestra esta gráfica ya no está o tiene otro nombre.</translation>
    </message>
    <message>
        <source>Time is stopped. Click the play button under the stage to go on.</source>
        <translation>El tiempo está detenido. Para seguir, haz clic en el botón de iniciar, bajo el escenario.</translation>
    </message>
</context>
<context>
    <name>windfall::LabPanel</name>
    <message>
        <source>Lab</source>
        <translation>Lab</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Choose what to plot</source>
        <translation>Elegir qué muestra la gráfica</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Show a dot on the stage for each frame</source>
        <translation>Mostrar en el escenario un punto por fotograma</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Show velocity and acceleration on the stage</source>
        <translation>Mostrar la velocidad y la aceleración en el escenario</translation>
    </message>
    <message>
        <source>Show more time</source>
        <translation>Ver más tiempo</translation>
    </message>
    <message>
        <source>Show less time</source>
        <translation>Ver menos tiempo</translation>
    </message>
    <message>
        <source>Close the lab</source>
        <translation>Cerrar el laboratorio</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Metros</translation>
    </message>
    <message>
        <source>Measure in metres and seconds, not in pixels and frames</source>
        <translation>Medir en metros y segundos, no en píxeles y fotogramas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Go back to the plot against time</source>
        <translation>Volver a la gráfica frente al tiempo</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Predict, experiment, compare with real data, and save</source>
        <translation>Predecir, experimentar, comparar con datos reales y guardar</translation>
    </message>
</context>
<context>
    <name>windfall::LearnerCommands</name>
    <message>
        <source>The exercises are still there without a name</source>
        <translation>Los ejercicios siguen ahí, sin nombre</translation>
    </message>
</context>
<context>
    <name>windfall::Lesson</name>
    <message>
        <source>%1, by %2</source>
        <translation>%1, de %2</translation>
    </message>
</context>
<context>
    <name>windfall::LessonPanel</name>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Save to hand in…</source>
        <translation>Guardar para entregar…</translation>
    </message>
    <message>
        <source>More exercises</source>
        <translation>Más ejercicios</translation>
    </message>
    <message>
        <source>Open the lab at the frame that went wrong</source>
        <translation>Abrir el laboratorio en el fotograma que falló</translation>
    </message>
    <message>
        <source>You have changed your work. Check it again first.</source>
        <translation>Has cambiado tu trabajo. Compruébalo otra vez primero.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Check my work</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Well done! %1 out of %1</source>
        <translation>¡Muy bien! %1 de %1</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <translation>Logrado: %1</translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation>Todavía no: %1</translation>
    </message>
    <message>
        <source>%1 out of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>This part works.</source>
        <translation>Esta parte funciona.</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>Se esperaba:</translation>
    </message>
    <message>
        <source>What happened:</source>
        <translation>Lo que pasó:</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Pista:</translation>
    </message>
    <message>
        <source>No marks count until this works.</source>
        <translation>Ningún punto cuenta hasta que esto funcione.</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Likely cause:</source>
        <translation>Causa probable:</translation>
    </message>
</context>
<context>
    <name>windfall::LibraryDialog</name>
    <message>
        <source>Nothing has that name. Try another word.</source>
        <translation>No hay nada con ese nombre. Prueba con otra palabra.</translation>
    </message>
    <message>
        <source>Choose a sprite</source>
        <translation>Elige un objeto</translation>
    </message>
    <message>
        <source>Choose a backdrop</source>
        <translation>Elige un fondo</translation>
    </message>
    <message>
        <source>Choose a sound</source>
        <translation>Elige un sonido</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>windfall::ListMonitor</name>
    <message>
        <source>(empty)</source>
        <translation>(vacía)</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>longitud %1</translation>
    </message>
    <message>
        <source>Resize List</source>
        <translation>Cambiar tamaño de la lista</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Import List</source>
        <translation>Importar lista</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Add List Item</source>
        <translation>Añadir elemento a la lista</translation>
    </message>
    <message>
        <source>Delete List Item</source>
        <translation>Eliminar elemento de la lista</translation>
    </message>
    <message>
        <source>List item</source>
        <translation>Elemento de la lista</translation>
    </message>
    <message>
        <source>Delete this item</source>
        <translation>Eliminar este elemento</translation>
    </message>
    <message>
        <source>Change List Item</source>
        <translation>Cambiar elemento de la lista</translation>
    </message>
</context>
<context>
    <name>windfall::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The manual does not have that word. Try another.</source>
        <translation>Esa palabra no está en el manual. Prueba con otra.</translation>
    </message>
</context>
<context>
    <name>windfall::MarkingWindow</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Mark a Class</source>
        <translation>Calificar una clase</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De archivo…</translation>
    </message>
    <message>
        <source>Mark a zip or files…</source>
        <translation>Zip o archivos…</translation>
    </message>
    <message>
        <source>Mark a folder…</source>
        <translation>Calificar carpeta…</translation>
    </message>
    <message>
        <source>Choose What to Mark</source>
        <translation>Elige qué calificar</translation>
    </message>
    <message>
        <source>Choose the Folder to Mark</source>
        <translation>Elige la carpeta que quieres calificar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Choose the Exercise</source>
        <translation>Elige el ejercicio</translation>
    </message>
    <message>
        <source>The exercise could not be opened</source>
        <translation>No se pudo abrir el ejercicio</translation>
    </message>
    <message>
        <source>There is nothing to mark</source>
        <translation>No hay nada que calificar</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Guardar las calificaciones</translation>
    </message>
    <message>
        <source>Saved as &quot;%1&quot;</source>
        <translation>Guardado como «%1»</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Hojas de cálculo</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Your changes to the marks are not being kept</source>
        <translation>Tus cambios en las calificaciones no se están conservando</translation>
    </message>
    <message>
        <source>Save the gradebook before you close Windfall.</source>
        <translation>Guarda el registro antes de cerrar Windfall.</translation>
    </message>
    <message>
        <source>A list of the class&apos;s names, as CSV. It shows who is missing.</source>
        <translation>Una lista con los nombres de la clase, en CSV. Muestra quién falta.</translation>
    </message>
    <message>
        <source>Choose the Roster</source>
        <translation>Elige la lista de clase</translation>
    </message>
    <message>
        <source>Choose the exercise, above.</source>
        <translation>Elige el ejercicio, arriba.</translation>
    </message>
    <message>
        <source>Choose the folder with your learners&apos; projects, or drop here the zip from Moodle, Canvas, Teams or Google Classroom.</source>
        <translation>Elige la carpeta con los proyectos de tus estudiantes, o suelta aquí el zip de Moodle, Canvas, Teams o Google Classroom.</translation>
    </message>
    <message>
        <source>Add a roster if you want to see who is missing.</source>
        <translation>Añade una lista de clase si quieres ver quién falta.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Lowest mark first</source>
        <translation>De menos a más puntos</translation>
    </message>
    <message>
        <source>Grouped by miss</source>
        <translation>Por tipo de fallo</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>Recalificar</translation>
    </message>
    <message>
        <source>The language of the files&apos; names</source>
        <translation>El idioma de los nombres de los archivos</translation>
    </message>
    <message>
        <source>Odd letters in the names? Choose a language</source>
        <translation>¿Letras raras en los nombres? Elige un idioma</translation>
    </message>
    <message>
        <source>Names in Traditional Chinese</source>
        <translation>Nombres en chino tradicional</translation>
    </message>
    <message>
        <source>Names in Simplified Chinese</source>
        <translation>Nombres en chino simplificado</translation>
    </message>
    <message>
        <source>Names in Japanese</source>
        <translation>Nombres en japonés</translation>
    </message>
    <message>
        <source>Names in Korean</source>
        <translation>Nombres en coreano</translation>
    </message>
    <message>
        <source>Names in a western European language</source>
        <translation>Nombres en un idioma de Europa occidental</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Save a row for each learner, for a spreadsheet</source>
        <translation>Guardar una fila por estudiante, para una hoja de cálculo</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>Save a page for each learner, in a zip</source>
        <translation>Guardar una página por estudiante, en un zip</translation>
    </message>
    <message>
        <source>Zips</source>
        <translation>Archivos zip</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Save one page with what the checks found in every file</source>
        <translation>Guardar una página con lo que las pruebas encontraron en cada archivo</translation>
    </message>
    <message>
        <source>File list</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Save a row for each file, with the marks of the checks</source>
        <translation>Guardar una fila por archivo, con los puntos de las pruebas</translation>
    </message>
    <message>
        <source>The roster could not be opened</source>
        <translation>No se pudo abrir la lista de clase</translation>
    </message>
    <message>
        <source>Roster…</source>
        <translation>Lista de clase…</translation>
    </message>
    <message>
        <source>Roster (%1)…</source>
        <translation>Lista de clase (%1)…</translation>
    </message>
    <message>
        <source>Marking file %1 of %2…</source>
        <translation>Calificando el archivo %1 de %2…</translation>
    </message>
    <message>
        <source>Stopped after file %1 of %2.</source>
        <translation>Detenido tras el archivo %1 de %2.</translation>
    </message>
    <message>
        <source>Handed in: %1. Full marks: %2. To look at: %3.</source>
        <translation>Entregados: %1. Con todos los puntos: %2. Por revisar: %3.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Sin entregar: %1.</translation>
    </message>
    <message>
        <source>There is nothing to save</source>
        <translation>No hay nada que guardar</translation>
    </message>
    <message>
        <source>By learner</source>
        <translation>Por estudiante</translation>
    </message>
</context>
<context>
    <name>windfall::MonitorView</name>
    <message>
        <source>Move Monitor</source>
        <translation>Mover monitor</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Esconder</translation>
    </message>
    <message>
        <source>Hide Monitor</source>
        <translation>Esconder monitor</translation>
    </message>
</context>
<context>
    <name>windfall::MoreMenu</name>
    <message>
        <source>Find out</source>
        <translation>Investigar</translation>
    </message>
    <message>
        <source>Sketch What You Expect</source>
        <translation>Boceto de lo que esperas</translation>
    </message>
    <message>
        <source>Plot Against</source>
        <translation>Eje horizontal</translation>
    </message>
    <message>
        <source>Experiment…</source>
        <translation>Experimento…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Keep This Run</source>
        <translation>Conservar esta ejecución</translation>
    </message>
    <message>
        <source>The lab keeps %1 runs. Remove one first.</source>
        <translation>El laboratorio conserva %1 ejecuciones. Quita una primero.</translation>
    </message>
    <message>
        <source>Start Kept Runs at the Same Place</source>
        <translation>Mismo inicio para las ejecuciones conservadas</translation>
    </message>
    <message>
        <source>Open Real Data…</source>
        <translation>Abrir datos reales…</translation>
    </message>
    <message>
        <source>Paste Real Data</source>
        <translation>Pegar datos reales</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Lab Report…</source>
        <translation>Informe de laboratorio…</translation>
    </message>
    <message>
        <source>Picture (PNG)…</source>
        <translation>Imagen (PNG)…</translation>
    </message>
    <message>
        <source>Table for a Spreadsheet (CSV)…</source>
        <translation>Tabla para hoja de cálculo (CSV)…</translation>
    </message>
</context>
<context>
    <name>windfall::NameDialog</name>
    <message>
        <source>For all sprites</source>
        <translation>Para todos los objetos</translation>
    </message>
    <message>
        <source>For this sprite only</source>
        <translation>Solo para este objeto</translation>
    </message>
</context>
<context>
    <name>windfall::NotesPanel</name>
    <message>
        <source>Close the notes</source>
        <translation>Cerrar las notas</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Juega</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>Prueba esto</translation>
    </message>
    <message>
        <source>Is it real?</source>
        <translation>¿Es real?</translation>
    </message>
    <message>
        <source>What is true to nature in this method, what is a trick, and when to use it</source>
        <translation>Qué es real en este método, qué es un truco y cuándo usarlo</translation>
    </message>
    <message>
        <source>True to nature</source>
        <translation>Lo que es real</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>El truco</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>Cuándo usarlo</translation>
    </message>
    <message>
        <source>Back to the notes</source>
        <translation>Volver a las notas</translation>
    </message>
</context>
<context>
    <name>windfall::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>Cerrar este mensaje</translation>
    </message>
    <message>
        <source>… and %1 more.</source>
        <translation>… y %1 más.</translation>
    </message>
</context>
<context>
    <name>windfall::PaletteView</name>
    <message>
        <source>Blocks to choose from</source>
        <translation>Paleta de bloques</translation>
    </message>
    <message>
        <source>Show on the stage</source>
        <translation>Mostrar en el escenario</translation>
    </message>
    <message>
        <source>Show on Stage</source>
        <translation>Mostrar en el escenario</translation>
    </message>
    <message>
        <source>Hide from Stage</source>
        <translation>Esconder del escenario</translation>
    </message>
</context>
<context>
    <name>windfall::PlotLegend</name>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Stop plotting %1</source>
        <translation>Quitar %1 de la gráfica</translation>
    </message>
    <message>
        <source>Keep this run to compare others with</source>
        <translation>Conservar esta ejecución para compararla con otras</translation>
    </message>
    <message>
        <source>Name of the run</source>
        <translation>Nombre de la ejecución</translation>
    </message>
    <message>
        <source>%1. Click to rename it.</source>
        <translation>%1. Haz clic para renombrarla.</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;?</source>
        <translation>¿Quitar «%1»?</translation>
    </message>
    <message>
        <source>Undo cannot bring it back.</source>
        <translation>No se puede deshacer.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;</source>
        <translation>Quitar «%1»</translation>
    </message>
    <message>
        <source>The lab keeps %1 runs. Remove one first.</source>
        <translation>El laboratorio conserva %1 ejecuciones. Quita una primero.</translation>
    </message>
    <message>
        <source>Change the sketch</source>
        <translation>Cambiar el boceto</translation>
    </message>
    <message>
        <source>Move the dots by dragging</source>
        <translation>Mover los puntos arrastrándolos</translation>
    </message>
    <message>
        <source>Show the table, and choose its columns</source>
        <translation>Ver la tabla y elegir sus columnas</translation>
    </message>
    <message>
        <source>Run the experiment</source>
        <translation>Ejecutar el experimento</translation>
    </message>
    <message>
        <source>Change the experiment</source>
        <translation>Cambiar el experimento</translation>
    </message>
    <message>
        <source>Set the mass and the gravity</source>
        <translation>Fijar la masa y la gravedad</translation>
    </message>
</context>
<context>
    <name>windfall::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Click Plot to choose what to show.</source>
        <translation>Haz clic en «Gráfica» para elegir qué mostrar.</translation>
    </message>
    <message>
        <source>Click a sprite in the list or on the stage, or a variable, to plot it.</source>
        <translation>Haz clic en un objeto de la lista o del escenario, o en una variable, para ver su gráfica.</translation>
    </message>
</context>
<context>
    <name>windfall::ProjectNotices</name>
    <message>
        <source>Things to know about this project</source>
        <translation>Lo que debes saber de este proyecto</translation>
    </message>
    <message>
        <source>Something went wrong in a script</source>
        <translation>Algo falló en un programa</translation>
    </message>
</context>
<context>
    <name>windfall::QuickInsert</name>
    <message>
        <source>Add Blocks</source>
        <translation>Añadir bloques</translation>
    </message>
    <message>
        <source>Type a block&apos;s name, such as “move 20”</source>
        <translation>Escribe el nombre de un bloque, como «mover 20»</translation>
    </message>
    <message>
        <source>No block has that name.</source>
        <translation>Ningún bloque tiene ese nombre.</translation>
    </message>
</context>
<context>
    <name>windfall::ReadingBand</name>
    <message>
        <source>Height of the notes or the task</source>
        <translation>Altura de las notas o la tarea</translation>
    </message>
</context>
<context>
    <name>windfall::RecordDialog</name>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Record a sound</source>
        <translation>Grabar un sonido</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Record again</source>
        <translation>Grabar otra vez</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Grabando…</translation>
    </message>
    <message>
        <source>To keep only a part, drag across the wave.</source>
        <translation>Para conservar solo una parte, arrastra sobre la onda.</translation>
    </message>
    <message>
        <source>Press Record, and then make your sound.</source>
        <translation>Presiona «Grabar» y luego haz tu sonido.</translation>
    </message>
    <message>
        <source>Recording… %1</source>
        <translation>Grabando… %1</translation>
    </message>
    <message>
        <source>The microphone is not working. Check that it is plugged in and switched on, and try again.</source>
        <translation>El micrófono no funciona. Comprueba que esté conectado y encendido, e inténtalo de nuevo.</translation>
    </message>
</context>
<context>
    <name>windfall::RestoreCommands</name>
    <message>
        <source>Restore points are not being kept</source>
        <translation>No se están haciendo copias de seguridad</translation>
    </message>
    <message>
        <source>Your work is still open here. Save it often, with Ctrl+S.</source>
        <translation>Tu trabajo sigue abierto aquí. Guárdalo a menudo, con Ctrl+S.</translation>
    </message>
    <message>
        <source>Your work is safe</source>
        <translation>Tu trabajo está a salvo</translation>
    </message>
    <message>
        <source>Windfall closed before &quot;%1&quot; was saved, but it kept a copy (%2).

You can also find it later, under File &gt; Restore Points.</source>
        <translation>Windfall se cerró antes de guardar «%1», pero conservó una copia (%2).

También puedes encontrarla más tarde en Archivo &gt; Copias de seguridad.</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Your work is back. Save it to keep it.</source>
        <translation>Recuperaste tu trabajo. Guárdalo para conservarlo.</translation>
    </message>
    <message>
        <source>The restore point could not be opened</source>
        <translation>No se pudo abrir la copia de seguridad</translation>
    </message>
    <message>
        <source>Try an older one, under File &gt; Restore Points.</source>
        <translation>Prueba con una más antigua, en Archivo &gt; Copias de seguridad.</translation>
    </message>
    <message>
        <source>Windfall closed before a teacher saved the exercise &quot;%1&quot;, but it kept a copy (%2).

The teacher can also find it later, under Classroom &gt; Teacher&apos;s Restore Points.</source>
        <extracomment>%2 is a time such as &quot;Today, 14:05&quot;.</extracomment>
        <translation>Windfall se cerró antes de que un docente guardara el ejercicio «%1», pero conservó una copia (%2).

El docente también puede encontrarla más tarde en Aula &gt; Copias de seguridad del docente.</translation>
    </message>
    <message>
        <source>A teacher&apos;s work is safe</source>
        <translation>El trabajo de un docente está a salvo</translation>
    </message>
    <message>
        <source>I Am the Teacher</source>
        <translation>Soy docente</translation>
    </message>
</context>
<context>
    <name>windfall::RestoreList</name>
    <message>
        <source>Restore Points</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>There are none yet. Windfall keeps a copy by itself, soon after you change something.</source>
        <translation>Todavía no hay ninguna. Windfall hace una copia por su cuenta poco después de que cambies algo.</translation>
    </message>
    <message>
        <source>Windfall keeps copies of your work as you go. Pick one to go back to. Your saved files stay as they are.</source>
        <translation>Windfall hace copias de tu trabajo mientras avanzas. Elige a cuál volver. Tus archivos guardados no cambian.</translation>
    </message>
    <message>
        <source>My project</source>
        <translation>Mi proyecto</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Hoy, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Ayer, %1</translation>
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
        <translation>Abrir en el editor</translation>
    </message>
    <message>
        <source>Previous learner (Page Up)</source>
        <translation>Estudiante anterior (Page Up)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next learner (Page Down)</source>
        <translation>Estudiante siguiente (Page Down)</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Type your own mark. Empty it to go back to that of the checks.</source>
        <translation>Escribe tu propia calificación. Bórrala para volver a la de las pruebas.</translation>
    </message>
    <message>
        <source>A comment for the learner</source>
        <translation>Un comentario para el estudiante</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was marked as %2.</source>
        <translation>«%1» se calificó como si fuera %2.</translation>
    </message>
    <message>
        <source>Also handed in:</source>
        <translation>También entregó:</translation>
    </message>
    <message>
        <source>Watch this check&apos;s run</source>
        <translation>Ver la ejecución de esta prueba</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>Se esperaba:</translation>
    </message>
    <message>
        <source>Type 0 to %1</source>
        <translation>Escribe de 0 a %1</translation>
    </message>
</context>
<context>
    <name>windfall::RunViewer</name>
    <message>
        <source>The check&apos;s run</source>
        <translation>La ejecución de la prueba</translation>
    </message>
    <message>
        <source>The check&apos;s own run of this project. A click pauses it.</source>
        <translation>La ejecución que la prueba hizo de este proyecto. Un clic la pausa.</translation>
    </message>
</context>
<context>
    <name>windfall::ScriptViewer</name>
    <message>
        <source>The learner&apos;s scripts</source>
        <translation>Los programas del estudiante</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>More scripts: %1. The editor shows them all.</source>
        <translation>Más programas: %1. El editor los muestra todos.</translation>
    </message>
    <message>
        <source>There are no scripts.</source>
        <translation>No hay programas.</translation>
    </message>
</context>
<context>
    <name>windfall::SignatureEditor</name>
    <message>
        <source>Move this part left</source>
        <translation>Mover esta parte a la izquierda</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>Quitar esta parte</translation>
    </message>
    <message>
        <source>Move this part right</source>
        <translation>Mover esta parte a la derecha</translation>
    </message>
    <message>
        <source>Words on the block</source>
        <translation>Palabras del bloque</translation>
    </message>
    <message>
        <source>Name of the input</source>
        <translation>Nombre de la entrada</translation>
    </message>
</context>
<context>
    <name>windfall::SliderRangeDialog</name>
    <message>
        <source>Slider Range</source>
        <translation>Rango del deslizador</translation>
    </message>
    <message>
        <source>Smallest number</source>
        <translation>Número menor</translation>
    </message>
    <message>
        <source>Largest number</source>
        <translation>Número mayor</translation>
    </message>
    <message>
        <source>For smaller steps, write a decimal point: 10.0</source>
        <translation>Para pasos más pequeños, escribe un punto decimal: 10.0</translation>
    </message>
</context>
<context>
    <name>windfall::SoundEditor</name>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Keep only the selected part</source>
        <translation>Conservar solo la parte seleccionada</translation>
    </message>
    <message>
        <source>Cut out</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove the selected part</source>
        <translation>Quitar la parte seleccionada</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>Más fuerte</translation>
    </message>
    <message>
        <source>Make it louder</source>
        <translation>Hacer que suene más fuerte</translation>
    </message>
    <message>
        <source>Softer</source>
        <translation>Más suave</translation>
    </message>
    <message>
        <source>Make it softer</source>
        <translation>Hacer que suene más suave</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Make it faster and higher</source>
        <translation>Hacerlo más rápido y agudo</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Make it slower and lower</source>
        <translation>Hacerlo más lento y grave</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>Aparecer</translation>
    </message>
    <message>
        <source>Make it start in silence and grow</source>
        <translation>Hacer que empiece en silencio y crezca</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Apagarse</translation>
    </message>
    <message>
        <source>Make it die away</source>
        <translation>Hacer que se apague poco a poco</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Make it go backwards</source>
        <translation>Hacer que suene al revés</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Add an echo</source>
        <translation>Añadir un eco</translation>
    </message>
    <message>
        <source>Sound name</source>
        <translation>Nombre del sonido</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The sound would be too long</source>
        <translation>El sonido sería demasiado largo</translation>
    </message>
    <message>
        <source>Trim it first, and then try again.</source>
        <translation>Recórtalo primero e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>This sound cannot be played: %1. You can delete it and add it again.</source>
        <translation>Este sonido no se puede reproducir: %1. Puedes eliminarlo y volver a añadirlo.</translation>
    </message>
    <message>
        <source>The tools change only the selected part.</source>
        <translation>Las herramientas cambian solo la parte seleccionada.</translation>
    </message>
    <message>
        <source>Drag across the wave to select a part.</source>
        <translation>Arrastra sobre la onda para seleccionar una parte.</translation>
    </message>
    <message>
        <source>Scratch may refuse this sound&apos;s file. Use any tool once to mend that.</source>
        <translation>Scratch podría rechazar el archivo de este sonido. Usa una vez cualquier herramienta para arreglarlo.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Make it silent</source>
        <translation>Dejarlo en silencio</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Make it sound like a robot</source>
        <translation>Hacer que suene como un robot</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Copy to a new sound</source>
        <translation>Copiar a un sonido nuevo</translation>
    </message>
    <message>
        <source>Copied. Paste puts it in place of the selected part, or at the end.</source>
        <translation>Copiado. «Pegar» lo pone en lugar de la parte seleccionada, o al final.</translation>
    </message>
    <message>
        <source>There is no sound to paste. Copy one here first.</source>
        <translation>No hay ningún sonido que pegar. Copia uno aquí primero.</translation>
    </message>
</context>
<context>
    <name>windfall::SoundsTab</name>
    <message>
        <source>sound</source>
        <translation>sonido</translation>
    </message>
    <message>
        <source>“%1” cannot be added: %2.</source>
        <translation>No se puede añadir «%1»: %2.</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Choose a sound…</source>
        <translation>Elegir un sonido…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Grabar…</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importar un archivo…</translation>
    </message>
    <message>
        <source>No sounds yet</source>
        <translation>Todavía no hay sonidos</translation>
    </message>
    <message>
        <source>You can also drop a WAV or MP3 file here.</source>
        <translation>También puedes soltar aquí un archivo WAV o MP3.</translation>
    </message>
    <message>
        <source>Duplicate sound</source>
        <translation>Duplicar sonido</translation>
    </message>
    <message>
        <source>Delete sound</source>
        <translation>Eliminar sonido</translation>
    </message>
    <message>
        <source>Move sound</source>
        <translation>Mover sonido</translation>
    </message>
    <message>
        <source>Rename sound</source>
        <translation>Renombrar sonido</translation>
    </message>
    <message>
        <source>Import sound</source>
        <translation>Importar sonido</translation>
    </message>
    <message>
        <source>A sound was not added</source>
        <translation>No se añadió un sonido</translation>
    </message>
    <message>
        <source>%1 sounds were not added</source>
        <translation>No se añadieron %1 sonidos</translation>
    </message>
    <message>
        <source>Try a WAV or MP3 file that is shorter than 20 minutes.</source>
        <translation>Prueba con un archivo WAV o MP3 de menos de 20 minutos.</translation>
    </message>
    <message>
        <source>Import sounds</source>
        <translation>Importar sonidos</translation>
    </message>
    <message>
        <source>Add sound</source>
        <translation>Añadir sonido</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>grabación</translation>
    </message>
    <message>
        <source>Record sound</source>
        <translation>Grabar sonido</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Copy to a new sound</source>
        <translation>Copiar a un sonido nuevo</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteChooser</name>
    <message>
        <source>Click the sprites to take from &quot;%1&quot;</source>
        <translation>Haz clic en los objetos que quieres traer de «%1»</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Traído</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteCommands</name>
    <message>
        <source>Add Sprite</source>
        <translation>Añadir objeto</translation>
    </message>
    <message>
        <source>The sprite could not be added</source>
        <translation>No se pudo añadir el objeto</translation>
    </message>
    <message>
        <source>Sprite1</source>
        <translation>Objeto1</translation>
    </message>
    <message>
        <source>costume1</source>
        <translation>disfraz1</translation>
    </message>
    <message>
        <source>Import a Sprite</source>
        <translation>Importar un objeto</translation>
    </message>
    <message>
        <source>Import Sprite</source>
        <translation>Importar objeto</translation>
    </message>
    <message>
        <source>Some of the sprite was damaged</source>
        <translation>Parte del objeto estaba dañada</translation>
    </message>
    <message>
        <source>Add Backdrop</source>
        <translation>Añadir fondo</translation>
    </message>
    <message>
        <source>The backdrop could not be added</source>
        <translation>No se pudo añadir el fondo</translation>
    </message>
    <message>
        <source>backdrop1</source>
        <translation>fondo1</translation>
    </message>
    <message>
        <source>Import a Backdrop</source>
        <translation>Importar un fondo</translation>
    </message>
    <message>
        <source>Duplicate Sprite</source>
        <translation>Duplicar objeto</translation>
    </message>
    <message>
        <source>Delete Sprite</source>
        <translation>Eliminar objeto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is deleted. Undo brings it back.</source>
        <translation>Se eliminó «%1». Con «Deshacer» lo recuperas.</translation>
    </message>
    <message>
        <source>Export Sprite</source>
        <translation>Exportar objeto</translation>
    </message>
    <message>
        <source>The sprite could not be exported</source>
        <translation>No se pudo exportar el objeto</translation>
    </message>
    <message>
        <source>Reorder Sprites</source>
        <translation>Reordenar objetos</translation>
    </message>
    <message>
        <source>Sprites and pictures</source>
        <translation>Objetos e imágenes</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Take a Sprite from a Project</source>
        <translation>Traer un objeto de un proyecto</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Proyectos</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no sprites, only a stage.</source>
        <translation>«%1» no tiene objetos, solo un escenario.</translation>
    </message>
</context>
<context>
    <name>windfall::SpriteFields</name>
    <message>
        <source>Sprite name</source>
        <translation>Nombre del objeto</translation>
    </message>
    <message>
        <source>Rename Sprite</source>
        <translation>Renombrar objeto</translation>
    </message>
    <message>
        <source>Show or hide the sprite</source>
        <translation>Mostrar o esconder el objeto</translation>
    </message>
    <message>
        <source>Show or Hide Sprite</source>
        <translation>Mostrar o esconder objeto</translation>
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
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Change Sprite</source>
        <translation>Cambiar objeto</translation>
    </message>
    <message>
        <source>How the sprite turns</source>
        <translation>Cómo gira el objeto</translation>
    </message>
    <message>
        <source>Change Rotation Style</source>
        <translation>Cambiar estilo de rotación</translation>
    </message>
    <message>
        <source>All Around</source>
        <translation>En todas direcciones</translation>
    </message>
    <message>
        <source>Left and Right Only</source>
        <translation>Izquierda-derecha</translation>
    </message>
    <message>
        <source>Do Not Turn</source>
        <translation>No rotar</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
</context>
<context>
    <name>windfall::SpritePane</name>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Delete Sprite</source>
        <translation>Eliminar objeto</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Add a sprite</source>
        <translation>Añadir un objeto</translation>
    </message>
    <message>
        <source>Choose a Sprite…</source>
        <translation>Elegir un objeto…</translation>
    </message>
    <message>
        <source>Paint a Sprite</source>
        <translation>Pintar un objeto</translation>
    </message>
    <message>
        <source>Import a Sprite…</source>
        <translation>Importar un objeto…</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Add a backdrop</source>
        <translation>Añadir un fondo</translation>
    </message>
    <message>
        <source>Choose a Backdrop…</source>
        <translation>Elegir un fondo…</translation>
    </message>
    <message>
        <source>Paint a Backdrop</source>
        <translation>Pintar un fondo</translation>
    </message>
    <message>
        <source>Import a Backdrop…</source>
        <translation>Importar un fondo…</translation>
    </message>
    <message>
        <source>Put in Backpack</source>
        <translation>Poner en la mochila</translation>
    </message>
    <message>
        <source>Surprise Me</source>
        <translation>Sorpresa</translation>
    </message>
    <message>
        <source>Take One from Another Project…</source>
        <translation>Traer de otro proyecto…</translation>
    </message>
    <message>
        <source>Add sprites, or change this one&apos;s name, place and size</source>
        <translation>Añadir objetos, o cambiar el nombre, el lugar y el tamaño de este</translation>
    </message>
</context>
<context>
    <name>windfall::StageDropper</name>
    <message>
        <source>Stage. Move with the arrow keys, and press Enter to take the colour.</source>
        <translation>Escenario. Muévete con las flechas y presiona Enter para tomar el color.</translation>
    </message>
    <message>
        <source>Pick a colour from the stage</source>
        <translation>Elegir un color del escenario</translation>
    </message>
    <message>
        <source>Pick from the stage</source>
        <translation>Elegir del escenario</translation>
    </message>
</context>
<context>
    <name>windfall::StagePanel</name>
    <message>
        <source>Go</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Turbo Mode</source>
        <translation>Modo turbo</translation>
    </message>
    <message>
        <source>Turbo mode: run scripts as fast as the computer can</source>
        <translation>Modo turbo: ejecuta los programas tan rápido como pueda la computadora</translation>
    </message>
    <message>
        <source>Small Stage</source>
        <translation>Escenario pequeño</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
</context>
<context>
    <name>windfall::StageView</name>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
</context>
<context>
    <name>windfall::StepEditor</name>
    <message>
        <source>The block that this step points at</source>
        <translation>El bloque que señala este paso</translation>
    </message>
    <message>
        <source>Points at no block</source>
        <translation>No señala ningún bloque</translation>
    </message>
    <message>
        <source>What ticks this step off</source>
        <translation>Qué completa este paso</translation>
    </message>
    <message>
        <source>Done by reading it</source>
        <translation>Listo al leerlo</translation>
    </message>
    <message>
        <source>Done by adding blocks</source>
        <translation>Listo al añadir bloques</translation>
    </message>
    <message>
        <source>Done by watching a run</source>
        <translation>Listo al ver una ejecución</translation>
    </message>
    <message>
        <source>Done by plotting a run</source>
        <translation>Listo al hacer una gráfica</translation>
    </message>
    <message>
        <source>Done by fitting a line</source>
        <translation>Listo al ajustar una línea</translation>
    </message>
    <message>
        <source>Done by sketching a line</source>
        <translation>Listo al hacer un boceto</translation>
    </message>
    <message>
        <source>Done by keeping a run</source>
        <translation>Listo al conservar una ejecución</translation>
    </message>
    <message>
        <source>Done by an experiment</source>
        <translation>Listo con un experimento</translation>
    </message>
    <message>
        <source>A prediction</source>
        <translation>Una predicción</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>Una pregunta</translation>
    </message>
    <message>
        <source>Done by full marks</source>
        <translation>Listo con todos los puntos</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>The blocks that it waits for</source>
        <translation>Los bloques que espera</translation>
    </message>
    <message>
        <source>The blocks that it waits for, as text, such as: change y by (-5). If this is empty, it waits for the block that it points at.</source>
        <translation>Los bloques que espera, como texto; por ejemplo: sumar a y (-5). Si está vacío, espera el bloque que señala.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Respuesta %1</translation>
    </message>
    <message>
        <source>Your reply to it</source>
        <translation>Tu comentario a ella</translation>
    </message>
    <message>
        <source>A prediction is not judged. A question without answers takes those of the prediction before it.</source>
        <translation>Una predicción no se evalúa. Una pregunta sin respuestas usa las de la predicción anterior.</translation>
    </message>
</context>
<context>
    <name>windfall::StepList</name>
    <message>
        <source>Add a step</source>
        <translation>Añadir un paso</translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation>Subir este paso</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>Eliminar este paso</translation>
    </message>
</context>
<context>
    <name>windfall::StepView</name>
    <message>
        <source>Step %1, done</source>
        <translation>Paso %1, listo</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Your task: %1</source>
        <translation>Tu tarea: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>That is what you predicted.</source>
        <translation>Es lo que predijiste.</translation>
    </message>
    <message>
        <source>You predicted &quot;%1&quot;. Changing your mind after a test is how science works.</source>
        <translation>Predijiste «%1». Cambiar de idea después de experimentar es hacer ciencia.</translation>
    </message>
    <message>
        <source>Answer again</source>
        <translation>Responder otra vez</translation>
    </message>
    <message>
        <source>Done. Click Next.</source>
        <translation>Listo. Haz clic en «Siguiente».</translation>
    </message>
    <message>
        <source>Build, then check your work</source>
        <translation>Construye y luego comprueba tu trabajo</translation>
    </message>
</context>
<context>
    <name>windfall::TimelineStrip</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>Un fotograma atrás</translation>
    </message>
    <message>
        <source>One frame forward</source>
        <translation>Un fotograma adelante</translation>
    </message>
    <message>
        <source>One block forward</source>
        <translation>Un bloque adelante</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Cámara lenta</translation>
    </message>
    <message>
        <source>Normal Speed</source>
        <translation>Ritmo normal</translation>
    </message>
    <message>
        <source>%1 Times Slower</source>
        <translation>%1 veces más lento</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Drag to go back in time</source>
        <translation>Arrastra para volver atrás en el tiempo</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>This project needs a lot of memory, so you can go back only %1 s.</source>
        <translation>Este proyecto necesita mucha memoria, así que solo puedes retroceder %1 s.</translation>
    </message>
    <message>
        <source>Make a GIF of what led up to this moment</source>
        <translation>Crear un GIF de lo que pasó hasta este momento</translation>
    </message>
</context>
<context>
    <name>windfall::TopBar</name>
    <message>
        <source>Go to the gallery</source>
        <translation>Ir a la galería</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Save a Picture of the Stage…</source>
        <translation>Guardar imagen del escenario…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Disfraces</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The Computer&apos;s Language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>About Windfall</source>
        <translation>Acerca de Windfall</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (sin guardar)</translation>
    </message>
    <message>
        <source>Restore Points…</source>
        <translation>Copias de seguridad…</translation>
    </message>
    <message>
        <source>%1 (save again to hand in)</source>
        <translation>%1 (vuelve a guardar para entregar)</translation>
    </message>
    <message>
        <source>Numbers for Spreadsheets</source>
        <translation>Números para hojas de cálculo</translation>
    </message>
    <message>
        <source>With a Point: 9.81</source>
        <translation>Con punto: 9.81</translation>
    </message>
    <message>
        <source>With a Comma: 9,81</source>
        <translation>Con coma: 9,81</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Language of the Blocks</source>
        <translation>Idioma de los bloques</translation>
    </message>
    <message>
        <source>The Same Language</source>
        <translation>El mismo idioma</translation>
    </message>
</context>
<context>
    <name>windfall::ValueMonitor</name>
    <message>
        <source>Normal Readout</source>
        <translation>Tamaño normal</translation>
    </message>
    <message>
        <source>Large Readout</source>
        <translation>Tamaño grande</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Deslizador</translation>
    </message>
    <message>
        <source>Change Slider Range…</source>
        <translation>Cambiar rango del deslizador…</translation>
    </message>
    <message>
        <source>Change Monitor</source>
        <translation>Cambiar monitor</translation>
    </message>
    <message>
        <source>Change Slider Range</source>
        <translation>Cambiar rango del deslizador</translation>
    </message>
</context>
<context>
    <name>windfall::WatchMenu</name>
    <message>
        <source>Add a sprite or a variable first</source>
        <translation>Añade primero un objeto o una variable</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Item Number</source>
        <translation>Número de elemento</translation>
    </message>
    <message>
        <source>Experiment with %1</source>
        <translation>Experimento con %1</translation>
    </message>
    <message>
        <source>Other Sprites</source>
        <translation>Otros objetos</translation>
    </message>
    <message>
        <source>Measured from its motion</source>
        <translation>Medido a partir de su movimiento</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Distance to a Sprite</source>
        <translation>Distancia a un objeto</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
</context>
<context>
    <name>windfall::WaveformView</name>
    <message>
        <source>Sound wave</source>
        <translation>Onda de sonido</translation>
    </message>
</context>
<context>
    <name>windfall::WhoDialog</name>
    <message>
        <source>The exercises begun here without a name are mine</source>
        <translation>Los ejercicios empezados aquí sin nombre son míos</translation>
    </message>
    <message>
        <source>Only I use this computer, so do not ask again</source>
        <translation>Solo yo uso esta computadora: no volver a preguntar</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>Go on without a name</source>
        <translation>Seguir sin nombre</translation>
    </message>
    <message>
        <source>Each name keeps its own work here, and goes on what you hand in.</source>
        <translation>Cada nombre conserva aquí su propio trabajo, y aparece en lo que entregas.</translation>
    </message>
    <message>
        <source>Your first and last name</source>
        <translation>Tu nombre y apellido</translation>
    </message>
    <message>
        <source>That&apos;s me</source>
        <translation>Soy yo</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>¿Primera vez aquí?</translation>
    </message>
    <message>
        <source>Change or remove %1</source>
        <translation>Cambiar o quitar a %1</translation>
    </message>
    <message>
        <source>Change the Name…</source>
        <translation>Cambiar el nombre…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Your name could not be kept</source>
        <translation>No se pudo guardar tu nombre</translation>
    </message>
    <message>
        <source>That name is too long.</source>
        <translation>Ese nombre es demasiado largo.</translation>
    </message>
    <message>
        <source>Somebody here has that name.</source>
        <translation>Aquí ya hay alguien con ese nombre.</translation>
    </message>
    <message>
        <source>Change the Name</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar a %1?</translation>
    </message>
    <message>
        <source>All the exercises and restore points of %1 on this computer will be gone for good. Files that were saved stay.</source>
        <translation>Todos los ejercicios y las copias de seguridad de %1 en esta computadora se perderán para siempre. Los archivos guardados se quedan.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>windfall::Work</name>
    <message>
        <source>My project</source>
        <translation>Mi proyecto</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Guardar el proyecto</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Proyectos</translation>
    </message>
</context>
<context>
    <name>windfall::Workbench</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Costumes</source>
        <translation>Disfraces</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Backdrops</source>
        <translation>Fondos</translation>
    </message>
    <message>
        <source>Width of the stage&apos;s side</source>
        <translation>Ancho del lado del escenario</translation>
    </message>
    <message>
        <source>The block that this note is about is not in the project any more.</source>
        <translation>El bloque del que habla esta nota ya no está en el proyecto.</translation>
    </message>
    <message>
        <source>Height of the stage</source>
        <translation>Altura del escenario</translation>
    </message>
</context>
<context>
    <name>windfall::WorkspaceView</name>
    <message>
        <source>Scripts</source>
        <translation>Programas</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>Tamaño normal</translation>
    </message>
    <message>
        <source>Show all scripts</source>
        <translation>Ver todos los programas</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>Cambiar valor</translation>
    </message>
    <message>
        <source>Move Block</source>
        <translation>Mover bloque</translation>
    </message>
    <message>
        <source>Drag blocks here and snap them together.
Or press %1 and type a block&apos;s name.</source>
        <translation>Arrastra bloques aquí y encájalos.
O presiona %1 y escribe el nombre de un bloque.</translation>
    </message>
</context>
<context>
    <name>windfall::paint::Canvas</name>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
</context>
<context>
    <name>windfall::paint::Easel</name>
    <message>
        <source>Move Centre</source>
        <translation>Mover centro</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>Cambiar color</translation>
    </message>
</context>
<context>
    <name>windfall::paint::OptionBar</name>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>How thick the outline is</source>
        <translation>Grosor del borde</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Curved</source>
        <translation>Curvo</translation>
    </message>
    <message>
        <source>Pointed</source>
        <translation>En pico</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>En el medio</translation>
    </message>
    <message>
        <source>At the feet</source>
        <translation>En los pies</translation>
    </message>
</context>
<context>
    <name>windfall::paint::PaintChooser</name>
    <message>
        <source>One colour</source>
        <translation>Un color</translation>
    </message>
    <message>
        <source>Fade from left to right</source>
        <translation>Degradado de izquierda a derecha</translation>
    </message>
    <message>
        <source>Fade from top to bottom</source>
        <translation>Degradado de arriba abajo</translation>
    </message>
    <message>
        <source>Fade from the middle</source>
        <translation>Degradado desde el centro</translation>
    </message>
    <message>
        <source>First colour</source>
        <translation>Primer color</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>Segundo color</translation>
    </message>
    <message>
        <source>Swap the colours</source>
        <translation>Intercambiar los colores</translation>
    </message>
</context>
<context>
    <name>windfall::paint::PaintEditor</name>
    <message>
        <source>Could not change the picture</source>
        <translation>No se pudo cambiar la imagen</translation>
    </message>
    <message>
        <source>It is as it was, because with that change %1.</source>
        <translation>Se queda como estaba, porque con ese cambio %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Show the whole picture</source>
        <translation>Ver toda la imagen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Convert to bitmap</source>
        <translation>Pasar a mapa de bits</translation>
    </message>
    <message>
        <source>Convert to vector</source>
        <translation>Pasar a vector</translation>
    </message>
    <message>
        <source>You cannot paint here, because %1. You can delete this one and add another.</source>
        <translation>No puedes pintar aquí, porque %1. Puedes eliminar esta imagen y añadir otra.</translation>
    </message>
</context>
<context>
    <name>windfall::paint::SelectionBar</name>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>Voltear de lado a lado</translation>
    </message>
    <message>
        <source>Flip upside down</source>
        <translation>Voltear de arriba abajo</translation>
    </message>
    <message>
        <source>Bring to the front</source>
        <translation>Traer al frente</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Traer adelante</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Enviar atrás</translation>
    </message>
    <message>
        <source>Send to the back</source>
        <translation>Enviar al fondo</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Agrupar</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Desagrupar</translation>
    </message>
</context>
</TS>
