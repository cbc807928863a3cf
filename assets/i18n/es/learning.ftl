### Las primeras partidas guiadas, los consejos y el marco de la consulta de reglas. Model-translated.

## Where to start

learn = Aprende a jugar
learn-intro = Elige un juego. Una guía te muestra cada jugada mientras la haces, y puedes salir cuando quieras.
learn-classic = Cura cuatro enfermedades en equipo. Empieza aquí: unos diez minutos.
learn-express = Un juego de dados en solitario. Unos tres minutos.
learn-rapid = Lanza dados contra reloj para llevar suministros en avión a las ciudades. Unos cuatro minutos, sin reloj.
learn-start = Aprender: { $game }

## The rules reference

reference = Reglas
reference-search = Buscar en las reglas
reference-nothing = Nada coincide con “{ $typed }”. Prueba con una sola palabra, como “vuelo”.
reference-all = Todo
reference-trap = Error frecuente
reference-ours = Regla de Cordon

## Tips

tip-cure-here = Puedes curar el { $colour } aquí: pulsa Curar.
tip-cure-ready = Ya tienes cartas para curar el { $colour }. Ve a cualquier centro de investigación.
tip-full-here = { $city } está al límite: otro cubo es un brote. Pulsa un cubo para tratarlo.
express-research-hint = Cada dado { $colour } que apartas suma un punto. Con { $points } puntos pagas la cura, que gasta una acción.
rapid-timer-hint = Cuando se agota, el equipo paga una ficha de tiempo y otra ciudad pide ayuda. Si no hay ficha que pagar, se pierde la partida.

## A guide

guide-progress = Paso { $step } de { $steps }
guide-next = Seguir
guide-leave = Salir de la guía
guide-leave-hint = Sigue desde aquí por tu cuenta. Se guarda como partida de práctica.
guide-strayed = La guía pide otra jugada: sigue las marcas o sal de la guía.
guide-not-saved = Una partida guiada no se guarda sola.
guide-is-on = No durante la guía.
guide-not-yet = Espera a que esto termine.

guide-classic-goal = Hay cuatro enfermedades sueltas, y el equipo gana si las cura todas. Esta partida está por acabar: el rojo y el negro ya tienen cura. Llevas a los dos jugadores y debes curar el amarillo y el azul.
guide-classic-losses = Hay tres formas de perder. Esta barra muestra dos: el octavo brote y quedarse sin cubos de un color. La tercera es agotar el mazo de juego, a la izquierda.
guide-classic-drive = Un turno son cuatro acciones. Moverse por una línea gasta una. Miami brilla porque tiene tres cubos, el máximo de una ciudad. Pulsa Miami para conducir hasta allí.
guide-classic-treat = Tratar quita un cubo de tu ciudad. Pulsa los cubos amarillos de Miami.
guide-classic-treat-more = Puedes repetir cualquier acción. Usa las dos últimas para limpiar Miami.
guide-classic-end = No quedan acciones. Pulsa Terminar.
guide-classic-infect = Tras tus acciones robas dos cartas. Luego se revelan dos cartas de infección, y cada ciudad que sale recibe un cubo. Argel ya tiene tres.
guide-classic-meet = Le toca al Médico. Una cura requiere cinco cartas de un color en una misma mano, o cuatro para el Científico, que tiene tres amarillas. El Médico tiene la cuarta: Miami. Conduce hasta Miami.
guide-classic-share = Una carta solo cambia de manos si ambos jugadores están en la ciudad que nombra. Pulsa Compartir y pasa la carta.
guide-classic-limit = En una mano caben siete cartas, y el Científico tiene ocho. El rojo ya tiene cura, así que descarta Sídney.
guide-classic-direct = Lagos está en peligro, y queda lejos. Un vuelo directo cuesta la carta de la ciudad a la que vuelas. Pulsa la carta Lagos y luego el vuelo.
guide-classic-medic = Cada rol altera una regla. El Médico trata un montón entero con una acción. Pulsa los cubos de Lagos.
guide-classic-end-again = Termina el turno y fíjate bien. Si empieza una cadena de brotes, se abre una repetición: recórrela y vuelve a la partida.
guide-classic-epidemic = ¡Una epidemia! Pone tres cubos en una ciudad nueva, baraja las cartas de infección usadas y las devuelve encima del mazo. Por eso las mismas ciudades salen una y otra vez.
guide-classic-outbreak = A El Cairo le tocaba un cuarto cubo, así que tuvo un brote: un cubo para cada ciudad conectada. Eso desbordó también Argel, en cadena. El negro tiene cura, pero una enfermedad curada aún se propaga.
guide-classic-station = El Científico tiene cuatro cartas amarillas. Las curas se descubren en un centro de investigación, la tienda de campaña. Conduce hasta Atlanta.
guide-classic-cure = Cualquier centro cura cualquier color, incluso el amarillo en una ciudad azul. Pulsa Curar y confirma.
guide-classic-charter = El vuelo chárter es al revés: pagas la carta de la ciudad en la que estás y vuelas a donde quieras. Pulsa la carta Atlanta, luego El Cairo en el mapa y luego Volar.
guide-classic-build = La carta de la ciudad en la que estás también sirve para construir un centro. Después, la lanzadera te lleva de un centro a cualquier otro con una acción. Pulsa Construir y confirma.
guide-classic-event = Los eventos no gastan acción. Argel es la próxima carta de infección, y el Médico no deja entrar enfermedades curadas. Pulsa Puente aéreo, elige el peón del Médico, pulsa Argel y confirma.
guide-classic-safe = El Médico ha limpiado Argel con solo aterrizar. Termina el turno.
guide-classic-last-drive = El Médico tiene cinco cartas azules, y el centro nuevo está al lado. Conduce hasta El Cairo.
guide-classic-win = Cura el azul. Con la cuarta cura ganas al instante, queden los cubos que queden.
guide-classic-done = Has ganado y ya sabes jugar. Una partida real empieza sin curas, así que mantén a raya las ciudades que brillan mientras reúnes cartas. Si no sabes qué hacer, pulsa Pista; F2 abre las reglas. Riesgo muestra la probabilidad de brote en cada ciudad.

guide-express-goal = Juegas en solitario y ganas al curar cuatro enfermedades. Solo falta el verde. Pierdes con el cuarto brote, si hace falta un cubo y no queda ninguno de su color o si el marcador de infección de esta barra llega al final.
guide-express-drive = Un turno tiene cuatro acciones. Miami tiene tres cubos, y un cuarto sería un brote. Pulsa Miami para conducir hasta allí.
guide-express-treat = Cada acción puede quitar un cubo. Pulsa los cubos tres veces.
guide-express-roll = Las curas salen de los dados, no de cartas. Pulsa Investigar.
guide-express-keep = Acabarás apartando dos de los tres dados, y cada color apartado es un punto para su cura. Cada botón es una opción, con sus probabilidades. Elige el dado verde y sigue tirando.
guide-express-black = Mala suerte: un dado negro debe apartarse. Acerca el marcador de infección a la próxima epidemia. Dos blancos habrían sido un evento. Aparta el negro.
guide-express-infect = Ahora los dados eligen, por color y número, las ciudades que se infectan. Un último dado te da un rol nuevo para cada turno.
guide-express-cure = Una cura cuesta una acción y cinco puntos, en cualquier lugar del mapa. Te salió el Científico, que solo necesita cuatro. Cura el verde.
guide-express-done = Has ganado. En una partida real, cada turno eliges entre tratar cubos y tentar a la suerte con los dados. Pista y Riesgo están para ayudarte.

guide-rapid-goal = Tu equipo produce suministros a bordo de un avión y los lleva a ciudades en apuros. Abastécelas todas para ganar. Solo queda Londres, y su carta muestra que aún le falta agua.
guide-rapid-time = Cada vez que se agota el reloj pagas una ficha de tiempo de la base y otra ciudad pide ayuda. Si se agota y no queda ninguna ficha, pierdes. Cada entrega te devuelve una.
guide-rapid-start = Una partida real se juega contra un reloj de dos minutos. Aquí se cuentan turnos, así que no hay prisa. Pulsa Empezar para lanzar tus seis dados.
guide-rapid-reroll = La sala Agua pide dados de agua, y tienes dos. Puedes relanzar dos veces por turno. Las flechas de una sala relanzan solo los dados que no le sirven. Púlsalas.
guide-rapid-fill = Los dados entran en una sala por grupos completos, y caminar a la sala de al lado gasta un dado cualquiera. Un clic hace ambas cosas: pulsa el segundo grupo de la sala Agua.
guide-rapid-activate = Tres dados bastan para dos cajas. Activa la sala para enviarlas a la bodega.
guide-rapid-waste = Los dados de la sala se lanzaron por residuos. Cada cara con una papelera suma uno, así que ya hay tres. Es la otra forma de perder: con once se acaba la partida.
guide-rapid-walk = También puedes solo caminar, para estar en buen sitio el próximo turno. Pulsa el dibujo de la sala Vacuna. Deshacer corrige cualquier desliz desde la última tirada.
guide-rapid-end = Has gastado tus dados. Termina el turno.
guide-rapid-mark = Para relanzar los dados que tú elijas, márcalos antes. Los marcados son también los primeros en gastarse. Pulsa el primer dado y relánzalo.
guide-rapid-recycle = Reciclaje pide dados todos distintos, y baja los residuos. Pulsa su tercera casilla y luego Activar.
guide-rapid-roll = Ahora juega el Analista, con sus propios seis dados. Pulsa Lanzar.
guide-rapid-fly = Con un dado de avión vuelas a la siguiente ciudad del anillo. Pulsa Londres.
guide-rapid-deliver = Las cajas están a bordo, y una entrega requiere otro dado de avión en la bodega. Pulsa su casilla y luego Entregar.
guide-rapid-done = Has ganado. Si la bodega se llena, pulsa las cajas que quieras devolver. Los robots de arriba ceden asientos a la máquina, y la letra de cada sala es su tecla. Juega rápido y habla con tu equipo.
