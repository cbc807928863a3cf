### La consulta de reglas. Un id indica el juego, el tipo de entrada y su nombre. La primera línea es el título. Model-translated.

rule-classic-basic-goal =
    Ganar y perder
    Todos ganan o pierden juntos. Ganas en cuanto tienen cura las cuatro enfermedades: azul, amarilla, negra y roja.
    Pierdes al instante con el octavo brote, si hace falta un cubo y los 24 de su color están en el tablero, o si te toca robar y el mazo de juego tiene menos de dos cartas. Usar el último cubo o robar la última carta no basta para acabar la partida.

rule-classic-basic-setup =
    Preparación y dificultad
    Cada jugador tiene un rol distinto. Todos los peones empiezan en Atlanta, con un centro de investigación. Se revelan y descartan nueve cartas de infección: tres ciudades reciben tres cubos, tres reciben dos y tres reciben uno, sean cuales sean los roles.
    La mano inicial es de cuatro cartas con dos jugadores, de tres con tres y de dos con cuatro. El mazo de juego se forma apilando montones casi iguales, los menores debajo, con una epidemia oculta en cada uno: cuatro en Iniciación, cinco en Estándar y seis en Heroico. Empieza quien tenga la ciudad más poblada.

rule-classic-basic-turn =
    El turno y sus cuatro acciones
    Primero haz hasta cuatro acciones. Luego roba dos cartas del mazo de juego. Después se infectan ciudades y le toca al siguiente jugador.
    Las acciones son conducir, vuelo directo, vuelo chárter, lanzadera, tratar, construir, compartir y curar, y algunos roles añaden las suyas. Hazlas en cualquier orden y repite las que quieras. Puedes pasar terminando antes el turno, pero las acciones sin usar no se guardan.

rule-classic-basic-drive =
    Conducir
    Con una acción, lleva tu peón a una ciudad vecina, es decir, conectada con la tuya por una línea. No cuesta ninguna carta, y las conexiones por mar también valen. La línea que sale por un borde del mapa continúa por el otro. Ni los cubos ni otros peones impiden nunca ningún viaje.

rule-classic-basic-direct-flight =
    Vuelo directo
    Con una acción, descarta una carta de ciudad de tu mano y vuela a esa ciudad. Puedes salir de cualquier lugar, por lejos que esté, y ninguna de las dos ciudades necesita un centro de investigación.

rule-classic-basic-charter-flight =
    Vuelo chárter
    Con una acción, descarta la carta de la ciudad en la que estás y vuela a cualquier otra del mapa. No te hace falta la carta del destino, y ninguna de las dos ciudades necesita un centro de investigación.

rule-classic-trap-flights =
    Directo o chárter: ¿qué carta descarto?
    El vuelo directo gasta la carta del lugar al que vas. El vuelo chárter gasta la del lugar donde estás.
    Supón que tienes París. Desde cualquier otra ciudad, te lleva a París y a ningún otro sitio. Si ya estás en París, te lleva a donde quieras. Ambos vuelos cuestan una acción y esa única carta.

rule-classic-basic-shuttle =
    Lanzadera
    Con una acción, vuela de una ciudad con centro de investigación a cualquier otra que tenga uno. La lanzadera no cuesta ninguna carta, y da igual quién construyó cada centro.

rule-classic-basic-treat =
    Tratar una enfermedad
    Con una acción, quita un cubo de tu ciudad y devuélvelo a la reserva. Puedes tratar cualquier color que haya allí, no solo el de la ciudad, y no necesitas carta ni cura.
    Cuando una enfermedad tiene cura, a cualquier jugador le basta Tratar una vez para quitar todos sus cubos de esa ciudad. Cada color requiere su propia acción.

rule-classic-basic-build =
    Construir un centro de investigación
    Con una acción, descarta la carta de la ciudad en la que estás y pon allí un centro de investigación. Los centros permiten a todos descubrir curas y tomar la lanzadera. No impiden que lleguen cubos, y los brotes no los destruyen.
    Solo cabe uno por ciudad, y hay seis en total. Si los seis están en el tablero, construir traslada a tu ciudad el que elijas, por el precio habitual.

rule-classic-basic-share =
    Compartir una carta: dar o tomar
    Con una acción, da a un compañero la carta de la ciudad en la que están los dos, o tómala de él. Ambos deben estar de acuerdo. Solo gasta una acción quien tiene el turno, y no hace falta un centro de investigación.
    Quien se quede con ocho cartas debe descartar o jugar un evento de inmediato para volver a siete. Luego sigue el turno.

rule-classic-trap-sharing =
    ¿Por qué no puedo dar o intercambiar esta carta?
    No basta con reunirse: además, la carta debe ser la de la ciudad del encuentro. Para pasar la carta El Cairo, los dos peones deben estar en El Cairo. Una acción mueve una carta en un solo sentido, así que no hay trueques.
    La única excepción es una carta de ciudad que sale de la mano del Investigador, que no tiene que coincidir. Nadie puede compartir nunca un evento.

rule-classic-basic-cure =
    Descubrir una cura
    En una ciudad con centro de investigación, gasta una acción y descarta cinco cartas de ciudad de un color para curar esa enfermedad. Al Científico le bastan cuatro. Todas deben salir de tu mano, y los eventos no cuentan. Una cura dura el resto de la partida.
    Cada color tiene solo 12 cartas de ciudad, y las descartadas nunca vuelven, así que gastar demasiadas hace imposible su cura.

rule-classic-trap-any-station =
    Cualquier centro cura cualquier color
    Da igual de qué color sea la ciudad del centro. Cinco cartas rojas curan el rojo en Atlanta, aunque Atlanta sea azul. No hace falta que la ciudad tenga cubos de esa enfermedad, ni que su carta esté entre las cinco.

rule-classic-trap-cured-spreads =
    Una enfermedad curada aún se propaga
    La cura no limpia el tablero. Hasta que la enfermedad se erradica, las cartas de infección y las epidemias siguen poniendo sus cubos, sus brotes siguen contando y quedarse sin sus cubos sigue haciendo perder la partida.
    Lo que cambia es que basta Tratar una vez para limpiar de ese color una ciudad, y que el Médico la limpia con solo estar allí.

rule-classic-basic-eradication =
    Erradicación
    Una enfermedad queda erradicada cuando tiene cura y no hay ningún cubo suyo en el tablero, sin importar qué ocurra primero. No gasta ninguna acción. Quitar todos los cubos de una enfermedad sin cura no impide que vuelva.
    Una enfermedad erradicada nunca recibe otro cubo. Sus cartas de infección se siguen revelando y cuentan para la tasa de infección, pero no hacen nada. Una epidemia en una de sus ciudades no pone cubos, aunque Aumentar y Agravar sí ocurren.

rule-classic-trap-no-need-to-eradicate =
    No hace falta erradicar para ganar
    Con la cuarta cura ganas en el acto, queden los cubos que queden en el tablero. Ese turno no se termina, así que no hay robo ni infección, y un mazo de juego vacío no te perjudica. Erradicar una enfermedad solo hace más seguro el resto de la partida.

rule-classic-basic-draw =
    Robar cartas y el límite de mano
    Tras tus acciones, roba a la vez dos cartas del mazo de juego. Quédate las ciudades y los eventos, y resuelve las epidemias, que no se reponen. El mazo de juego nunca se vuelve a barajar.
    El límite de mano es de siete cartas, eventos incluidos. Si tienes más una vez resueltas las epidemias, descarta las que elijas o juega eventos hasta tener siete, antes de que se infecten las ciudades. No puedes descartar por gusto. Cualquiera puede revisar los dos descartes.

rule-classic-basic-epidemic =
    Epidemias
    Aumentar: el marcador de la tasa de infección avanza una casilla.
    Infectar: la carta de infección del fondo se revela y se descarta, y su ciudad se llena hasta tres cubos de su color. Si ya tenía alguno de ese color, sufre además un brote.
    Agravar: el descarte de infección, con esa carta incluida, se baraja y va encima del mazo de infección.
    Dos epidemias robadas juntas se resuelven una tras otra, cada una completa. Después siguen las infecciones normales del turno.

rule-classic-basic-infection =
    Infectar ciudades y la tasa de infección
    Para acabar tu turno, revela una a una tantas cartas de infección como marque la tasa. Cada una pone en su ciudad un cubo del color de esa ciudad, o causa un brote si ya hay tres, y luego se descarta.
    La tasa empieza en 2. Sube a 3 con la tercera epidemia y a 4 con la quinta.

rule-classic-basic-outbreak =
    Brotes y reacciones en cadena
    Una ciudad nunca recibe un cuarto cubo de un color. En su lugar sufre un brote: conserva los tres, y esa enfermedad pone un cubo en cada ciudad conectada, aunque sea de otro color. La vecina que ya tenga tres de esos cubos estalla a continuación. Cada brote de la cadena cuenta para los ocho que hacen perder.
    Con cada carta, una ciudad solo estalla una vez, y luego no recibe más cubos. Una carta posterior puede hacerla estallar de nuevo, incluso en el mismo turno.

rule-classic-basic-events =
    Cuándo se pueden jugar los eventos
    Los eventos son gratis: no gastan acción, y puedes jugar los tuyos en el turno de cualquiera. Tomas las decisiones que pide la carta y luego la descartas.
    Juégalos antes o después de cualquier acción, antes del robo, entre dos epidemias, cuando alguien supera el límite de mano o antes de cualquier carta de infección. No puedes interrumpir una carta ya revelada ni una cadena de brotes. La única excepción es Población resistente, justo antes del paso Agravar de una epidemia.

rule-classic-basic-airlift =
    Puente aéreo (evento)
    Lleva un peón, el tuyo o el de un compañero, a cualquier otra ciudad. No requiere acción, carta de ciudad ni centro de investigación. Si llevas al Médico, limpia las enfermedades curadas al aterrizar; si llevas al Experto en cuarentenas, protege el nuevo lugar de inmediato.

rule-classic-basic-forecast =
    Pronóstico (evento)
    Mira las próximas seis cartas de infección, o todas las que queden si son menos, y devuélvelas encima del mazo en el orden que elijas. No ocurre nada más hasta que vuelven. Una epidemia posterior pone igualmente el descarte barajado encima de ellas.

rule-classic-basic-government-grant =
    Fondos públicos (evento)
    Pon un centro de investigación en cualquier ciudad que no lo tenga. No hace falta que haya allí un peón, y no gasta acción ni carta de ciudad. El centro puede usarse enseguida, para una cura o para la lanzadera.

rule-classic-basic-one-quiet-night =
    Noche en calma (evento)
    La próxima fase de infección se omite entera, así que en ella no se revela ninguna carta de infección, sea cual sea la tasa. Quien tiene el turno roba igualmente dos cartas del mazo de juego, y si sale una epidemia, ocurre completa, cubos incluidos.

rule-classic-basic-resilient-population =
    Población resistente (evento)
    Elige una carta del descarte de infección y retírala del juego para siempre. Su ciudad conserva sus cubos, y aún puede recibir más por el brote de una vecina.
    Es el único evento permitido en plena epidemia, después de Infectar y antes de Agravar, así que puede retirar la carta de la ciudad recién golpeada. Vale incluso si lo robaste junto con la epidemia.

rule-classic-basic-contingency-planner =
    Gestor de imprevistos (rol)
    Con una acción, toma cualquier evento del descarte de juego y archívalo. Solo puedes tener uno archivado a la vez, y no cuenta para tu límite de mano.
    Juégalo siempre que se permita un evento, sin gastar acción. Entonces sale del juego en vez de descartarse, así que no se puede archivar de nuevo.

rule-classic-basic-dispatcher =
    Despachador (rol)
    Con una acción y sin carta, envía cualquier peón, incluido el tuyo, a una ciudad donde haya otro peón.
    O gasta una acción para que un compañero conduzca o tome un vuelo directo, un vuelo chárter o la lanzadera. Las cartas salen de tu mano, y el chárter requiere la de la ciudad de la que parte su peón. No puedes hacer que trate, construya, comparta o cure, ni que use el Vuelo operativo.

rule-classic-basic-medic =
    Médico (rol)
    Al Tratar, quitas de tu ciudad todos los cubos de un color, aunque no tenga cura.
    Las enfermedades curadas no te cuestan ninguna acción. Sus cubos dejan tu ciudad en cuanto llegas o se descubre la cura, en el turno de cualquiera, aunque solo estés de paso o te haya movido el Despachador o un Puente aéreo. Mientras sigas allí, esas enfermedades no pueden poner cubos ni causar brotes en esa ciudad.

rule-classic-basic-operations-expert =
    Jefe de operaciones (rol)
    Construyes un centro de investigación en tu ciudad con una acción, sin descartar ninguna carta.
    También tienes el Vuelo operativo, una vez por turno. Desde una ciudad con centro, gasta una acción y descarta una carta de ciudad cualquiera para volar a cualquier otra ciudad. La carta no tiene que ser la del origen ni la del destino.

rule-classic-basic-quarantine-specialist =
    Experto en cuarentenas (rol)
    Tu ciudad y todas las conectadas con ella no reciben cubos nuevos ni sufren brotes, ya vengan de una carta de infección, de una epidemia o de un brote vecino. Funciona en el turno de todos, no cuesta nada y viaja con tu peón.
    Los cubos que ya había se quedan. Los pasos Aumentar y Agravar de una epidemia ocurren igualmente, y no impides los cubos de la preparación.

rule-classic-basic-researcher =
    Investigador (rol)
    Si estás en la misma ciudad que un compañero, puedes compartir cualquiera de tus cartas de ciudad, sea de la ciudad que sea. Dásela en tu turno, o deja que la tome en el suyo, por una acción cada carta.
    Solo funciona en un sentido. La carta que te pasen a ti sí debe ser la de la ciudad en la que están los dos.

rule-classic-basic-scientist =
    Científico (rol)
    Descubres una cura con cuatro cartas de ciudad de un color, mientras que los demás necesitan cinco. Sigue costando una acción en un centro de investigación, y las cuatro cartas deben estar en tu mano.

rule-classic-ours-start-and-hands =
    Empates para empezar y manos abiertas
    Chicago y Lima tienen la misma población. Si empatan como la mayor ciudad en mano, empieza el jugador que va antes en el orden de puestos. Una mano con solo eventos cuenta como población cero.
    Todos ven todas las manos, en cualquier dificultad, salvo que elijas manos ocultas al preparar la partida. Aun así, los jugadores pueden contarse lo que quieran.

rule-classic-ours-idle-actions =
    Acciones que no harían nada
    Cordon rechaza toda acción que dejaría las cosas como están, como volar a la ciudad en la que estás, tratar un color que no hay o construir donde ya hay un centro. El intento no cuesta nada. Para renunciar a las acciones que te quedan, termina el turno.

rule-classic-ours-infection-order =
    El orden de una cadena y el mazo de infección vacío
    Un brote llega a sus vecinas por orden alfabético de sus nombres en inglés, y pone todos sus cubos antes de que empiece el siguiente. Las ciudades pendientes de estallar lo hacen en el orden en que se desbordaron.
    Si hace falta una carta de infección y ese mazo está vacío, se baraja su descarte para formar otro. Solo puede pasar en un escenario preparado, nunca en una partida repartida.

rule-classic-ours-events =
    Criterios sobre Fondos públicos, Noche en calma y Pronóstico
    Si los seis centros de investigación están en el tablero, Fondos públicos traslada el que elijas.
    Noche en calma no detiene una fase de infección cuya primera carta ya se reveló. Esa fase termina, y se omite la siguiente. No se puede jugar mientras haya otra Noche en calma pendiente.
    Todo el equipo ve las cartas del Pronóstico, incluso con manos ocultas.

rule-classic-ours-computer =
    Compañeros automáticos y pistas
    El botón del robot cede un puesto a la máquina, o lo recupera. La máquina conoce lo que sabe la mesa y todas las manos, pero nunca el orden de un mazo. Pregunta antes de tomar la carta de una persona o mover su peón.
    Pista muestra lo que haría en tu lugar. Tras la partida, el entrenador señala tres turnos para repetir.

rule-classic-fieldwork-overview =
    Trabajo de campo, cinco jugadores y siete epidemias
    Trabajo de campo es la expansión propia de Cordon. Al preparar la partida, añade los cinco roles, los cinco eventos y los tres desafíos que quieras. Con sus eventos, el mazo lleva cinco de los diez, y la mesa sabe cuáles.
    Con ella o sin ella pueden jugar cinco, con dos cartas cada uno. Extremo tiene siete epidemias, y la tasa de infección se queda en 4.
    Cuando una de sus piezas quita cubos de una ciudad, salen de uno en uno, del color que más tenga allí. En un empate sale el azul, y luego el amarillo, el negro y el rojo.

rule-classic-fieldwork-checkpoints =
    Controles y cubos retenidos
    Un control se pone en una conexión. Si está vacío, retiene un cubo que un brote envíe por ella, en cualquier sentido. Si está lleno, los demás cubos pasan. Los peones pasan siempre. Hay cuatro: si no queda ninguno, se mueve el más antiguo de los vacíos.
    Un cubo retenido cuenta como puesto en el tablero. En la infección del turno siguiente, antes de las cartas, sigue como un cubo de un brote vecino. Hasta entonces, un peón en cualquier extremo puede despejarlo con una acción.
    La idea real: los controles en una frontera rara vez impiden que entre una enfermedad. Ganan tiempo, que solo vale si se aprovecha.

rule-classic-fieldwork-vaccines =
    Vacunas
    Una ciudad vacunada no recibe cubos de los brotes vecinos, así que ninguna cadena la hace estallar. Su propia carta y una epidemia sí la infectan, y aún puede estallar. Hay seis: si no queda ninguna, se mueve la más antigua. Cada epidemia devuelve la más antigua a la reserva.
    La idea real: las personas inmunes cortan las cadenas que habrían llegado a quienes no lo son. La inmunidad se debilita, y las variantes nuevas la esquivan.

rule-classic-fieldwork-port-officer =
    Oficial de puerto
    Con una acción pone un control en una conexión de su ciudad que no lo tenga, y quita hasta dos cubos de la ciudad de cada extremo. También puede despejar un cubo retenido desde cualquier sitio.
    La idea real: en puertos y pasos se puede ver a los viajeros de uno en uno. Revisarlos allí encuentra casos a los dos lados de la línea.

rule-classic-fieldwork-vaccinator =
    Vacunador
    Con una acción pone una vacuna en su ciudad o en una conectada que no la tenga, y le quita un cubo. Antes de cada turno del Vacunador, cada ciudad vacunada pierde un cubo.
    La idea real: una vacuna no cura a quien ya está enfermo. Cuanta menos gente puede contagiarse, menos casos nuevos deja cada caso, y la enfermedad mengua.

rule-classic-fieldwork-contact-tracer =
    Rastreador de contactos
    Con una acción va a cualquier ciudad cuya carta esté en el descarte de infección. En una de ellas, con una acción rastrea su carta y quita hasta dos cubos. Puede haber tres cartas rastreadas a la vez. Al agravar, vuelven boca arriba bajo las barajadas, la primera rastreada más abajo, y pierden la marca.
    La idea real: los rastreadores preguntan a cada paciente con quién ha estado, y llegan a esas personas antes de que contagien. Así frenan la enfermedad justo donde iba a volver.

rule-classic-fieldwork-surge-coordinator =
    Coordinador de refuerzos
    La primera acción que este jugador deja sin usar da tres más al siguiente jugador en su turno; la segunda, dos; y la tercera, una. No se pueden volver a pasar.
    La idea real: los hospitales guardan personal y camas en reserva, para enviarlos adonde la ola sea peor. El esfuerzo que se guarda para el sitio justo rinde más que el que se reparte por igual.

rule-classic-fieldwork-community-organiser =
    Organizador vecinal
    Con una acción deja un voluntario en su ciudad. Hay dos, uno por ciudad: si no queda ninguno, se mueve el más antiguo. Antes de cada turno, cada uno quita un cubo de su ciudad. Si no hay, lo quita de la ciudad conectada con la pila más alta, salvo que lo impida un cordón. Un brote en su ciudad lo devuelve a la reserva.
    La idea real: en los vecinos se confía más que en los de fuera. Siguen con el trabajo mucho después de que se vayan los expertos.

rule-classic-fieldwork-ring-vaccination =
    Vacunación en anillo
    Elige una ciudad con un cubo. Pierde hasta dos cubos, y de una a tres ciudades conectadas con ella reciben una vacuna.
    La idea real: encontrar un caso, aislarlo y vacunar a todos los que lo rodean. Así se acabó con la última viruela, con muchas menos dosis que vacunando a todo el mundo.

rule-classic-fieldwork-cordon-sanitaire =
    Cordón sanitario
    Elige una ciudad. Hasta el próximo turno de quien juega ahora, ningún cubo cruza sus conexiones y ningún peón viaja por ellas. Los vuelos sí pueden, y la ciudad aún puede estallar. Al levantarse el cordón, pierde hasta tres cubos.
    La idea real: se cierra un lugar hasta que su brote se agota. Eso protege a los de fuera, a costa de los de dentro.

rule-classic-fieldwork-wastewater-survey =
    Análisis de aguas
    Todos ven las dos cartas de infección del fondo, que es donde golpearán las dos próximas epidemias. Cada una de ellas trae dos cubos en vez de tres.
    La idea real: las aguas residuales muestran qué circula en una ciudad antes de que nadie vaya al médico. Unos días de aviso bastan para suavizar una ola.

rule-classic-fieldwork-open-data =
    Datos abiertos
    Hasta el final del turno, dos jugadores en ciudades conectadas pueden compartir como si ambos estuvieran en cualquiera de ellas. Compartir sigue costando una acción.
    La idea real: el genoma de un virus publicado enseguida permite a laboratorios de todas partes empezar ese mismo día. El conocimiento viaja sin que viaje nadie.

rule-classic-fieldwork-mutual-aid =
    Ayuda mutua
    Lleva hasta tres cubos de un color de una ciudad a ciudades conectadas con ella, uno a cada una. Ninguna puede quedar con más de dos de ese color. Solo la cuarentena, el Médico y un cordón impiden que entren.
    La idea real: un hospital desbordado envía pacientes a los que tienen camas. Hay tantos casos como antes, pero ningún sitio tiene más de los que aguanta.

rule-classic-fieldwork-air-bridges =
    Rutas aéreas
    Al empezar, cinco rutas unen nudos de colores distintos, y cada epidemia abre otra. Un nudo tiene cinco o más conexiones impresas. Las rutas son conexiones a todos los efectos: los peones las usan y los brotes las cruzan.
    Cuando una carta o una epidemia infecta una ciudad sin hacerla estallar, un cubo de su color sube además a cada ruta suya que no lleve ninguno. Queda retenido como en un control, y llega el turno siguiente salvo que lo despeje un peón en cualquier extremo. Viajan cuatro cubos a la vez como mucho.
    La idea real: unas pocas rutas largas dejan cada lugar a pocos pasos de todos los demás. Los atajos ayudan por igual al equipo y a la enfermedad.

rule-classic-fieldwork-silent-spread =
    Contagio silencioso
    Cada cinco turnos, la infección termina con una carta más, robada boca abajo. Solo se sabe su color. Trae un cubo, y acumula otro al final de cada infección que pasa sin analizar, hasta tres. Cae tres turnos después de robarse, antes de las cartas de ese turno. Los cubos que no caben provocan un brote, como los de una epidemia. Hasta entonces no entra al agravar.
    En un centro, una acción la analiza: se revela y sigue esperando con los cubos que tiene. Tras el análisis, un peón en su ciudad puede aislarla con una acción, y se descarta. Una noche sin infección aplaza un turno todo lo que ese paso habría hecho.
    La idea real: la gente contagia antes de saber que está enferma. Cada día que un caso pasa sin detectar, se convierte en más casos.

rule-classic-fieldwork-seasons =
    Temporadas
    Hay un color de temporada, por este orden: azul, amarillo, negro y rojo. Una temporada dura cuatro turnos, y antes de cada una hay dos de calma, sin ningún color. Una ciudad está al límite con dos cubos de ese color, y el tercero la hace estallar. Una epidemia pone dos en una ciudad vacía, sin brote. La preparación ignora la temporada, y una ciudad con tres los conserva.
    La idea real: el frío, la lluvia y el curso escolar cambian la facilidad con que se contagia una enfermedad. Las mismas cifras son más peligrosas en unas épocas que en otras.

rule-express-basic-goal =
    Ganar y perder
    Juegas en solitario, y ganas en cuanto curas las cuatro enfermedades: azul, amarilla, roja y verde. Los cubos que queden en el mapa no importan.
    Hay tres formas de perder: un cuarto brote, que el marcador de infección llegue a la calavera del final de su escala, o que haga falta un cubo cuando los 12 de su color están en el mapa.

rule-express-basic-setup =
    Preparación, dados y tiradas de ciudad
    Cada una de las 24 ciudades tiene un color y un número del 1 al 6. Un dado de color muestra las cuatro enfermedades, blanco y negro. Una tirada de ciudad elige una ciudad con un dado de color, que se relanza hasta que sale una enfermedad, y un dado de número.
    En la preparación se sortean nueve ciudades distintas. Las tres primeras reciben tres cubos cada una; las tres siguientes, dos, y las demás, uno. Empiezas en Atlanta, sin rol en el primer turno.

rule-express-basic-turn =
    El turno: conducir, tratar y curar
    Haz hasta cuatro acciones, haz la tirada de investigación, infecta ciudades y sortea tu próximo rol.
    Con una acción conduces hasta una ciudad conectada, tratas quitando un cubo de tu ciudad o curas una enfermedad gastando los 5 puntos de su escala de investigación. Puedes curar en cualquier lugar, pues no hay centros ni cartas. Una escala llena no cura sola: hace falta una acción, así que espera a tu próximo turno.

rule-express-basic-research =
    La tirada de investigación: apartar dados
    Lanza tres dados de color, para acabar con dos apartados. Los negros deben apartarse, hasta llegar a esos dos. Los blancos y los colores sin cura pueden apartarse; los colores curados, nunca. Aparta al menos un dado de cada tirada, si puedes. Mientras no tengas dos, relanza todos los demás.
    Primero, los negros mueven el marcador de infección. Dos blancos traen un evento, y uno solo no hace nada. Por último, cada dado apartado con el color de una enfermedad suma un punto de investigación en su escala.

rule-express-basic-epidemic =
    Dados negros y epidemias
    Apartar un negro avanza una casilla el marcador de infección. Apartar dos lo avanza hasta el próximo icono de epidemia o dos casillas, lo que quede más lejos. Si no quedan iconos por delante, dos negros hacen perder la partida.
    Caer en un icono o pasarlo causa una epidemia. Una tirada de ciudad elige una ciudad, que se llena hasta tres cubos de su color. Si ya tenía alguno de ese color, sufre además un brote.

rule-express-basic-infection =
    Infecciones, brotes y cadenas
    Tras investigar, haz tantas tiradas de ciudad como indique la casilla del marcador de infección. Cada una pone un cubo del color de la ciudad, y una ciudad puede salir varias veces.
    En vez de un cuarto cubo de un color hay un brote: cada ciudad conectada recibe un cubo de esa enfermedad, y la que ya tenga tres de ella también estalla. Todos los brotes cuentan. Con cada tirada de ciudad, una ciudad solo estalla una vez, y luego no recibe más cubos.

rule-express-basic-roles =
    Roles
    Un dado decide el rol de cada nuevo turno. Con un 6, eliges tú.
    1, Científico: curas con 4 puntos.
    2, Socorrista: con una acción vuelas a Atlanta o a la última ciudad infectada.
    3, Investigador: antes de apartar dados, puedes relanzar una vez cada negro de la primera tirada de investigación.
    4, Médico: Tratar limpia tu ciudad de un color, sin gastar acción si tiene cura.
    5, Despachador: sortea un número al empezar el turno. Volar a una ciudad con ese número cuesta una acción.

rule-express-basic-events =
    Eventos
    Con dos blancos apartados se sortea un evento, que ocurre de inmediato.
    1, Puente aéreo: vuela a cualquier ciudad o quédate.
    2, Noche en calma: este turno no hay infecciones.
    3, Población resistente: quita un cubo de cualquier lugar, o todos los de un color curado de una ciudad.
    4, Hallazgo: suma un punto a cualquier escala sin cura.
    5, Cuarentena: la ciudad que elijas no recibe cubos ni sufre brotes este turno.
    6, Reaparición: sortea un número. Cada enfermedad erradicada vuelve, sin perder la cura, con un cubo en su ciudad de ese número.

rule-express-basic-levels =
    Erradicación y niveles de dificultad
    En Iniciación, una enfermedad curada y sin cubos en el mapa queda erradicada. Las tiradas de ciudad de su color siguen contando, pero no ponen nada. Solo Reaparición la hace volver.
    En Estándar, las enfermedades nunca se erradican, y tus escalas de investigación tienen un tope de 7 puntos en total. Siempre que lo superes con los puntos nuevos de un turno, eliges qué puntos cedes.

rule-express-trap-cured =
    Una enfermedad curada aún se propaga, y no es más fácil de tratar
    Hasta que se erradica, una enfermedad curada sigue infectando ciudades y causando brotes. A diferencia del juego clásico, Tratar sigue quitando solo uno de sus cubos, salvo que seas el Médico. Incluso el Médico tiene que decidir tratar: los cubos no desaparecen cuando llega.
    Sus dados ya no se pueden apartar al investigar, así que con cada cura es más difícil evitar los negros.

rule-express-ours-board =
    El mapa y la escala de infección
    Ambos son diseño propio de Cordon, y no los del juego impreso.
    El marcador de infección empieza en la casilla 0. Los iconos de epidemia están en las casillas 3, 7, 11 y 15, y en la 16 se pierde la partida. La tasa de infección es de 2 tiradas de ciudad por turno hasta la casilla 6, de 3 en las casillas 7 a 10 y de 4 a partir de la 11. Un escenario puede traer otro tablero.

rule-express-ours-research =
    Criterios sobre investigación, epidemias y preparación
    Una cura cuesta 5 puntos, y en una escala no caben más: los que sobran se pierden. Un dado apartado nunca se recupera. Un solo negro mueve el marcador una casilla.
    Una epidemia en una ciudad que ya tiene cubos de su color la llena hasta tres y causa un solo brote. En Iniciación, una enfermedad que se quedó sin cubos en el mapa antes de su cura se erradica al curarla. En la preparación, una ciudad se vuelve a sortear si no quedan suficientes cubos de su color.

rule-express-ours-roles-and-events =
    Criterios sobre roles y eventos
    El vuelo a Atlanta o a la última ciudad infectada es del Socorrista, no del Despachador. La última ciudad infectada es la más reciente que salió en una tirada de ciudad y recibió por ello un cubo o un brote. Las vecinas alcanzadas por un brote no cuentan.
    El número del Despachador se sortea una vez y vale todo el turno. Puente aéreo te permite quedarte donde estás. Reaparición usa un mismo número para todas las enfermedades erradicadas, y no anula ninguna cura.

rule-rapid-basic-goal =
    Ganar y perder
    El equipo tripula un avión y corre contra el reloj para producir cajas de suministros y entregarlas. Todos ganan juntos cuando no hay ninguna ciudad en apuros y el mazo de ciudades está vacío.
    Pierdes si se agota el reloj y la base no tiene ninguna ficha de tiempo que pagar, o en cuanto los residuos llegan a 11. Pagar la última ficha aún no es perder.

rule-rapid-basic-setup =
    Preparación y dificultad
    Cada jugador tiene seis dados y un rol, que fija su sala inicial. Los residuos empiezan en 0, con tres fichas de tiempo en la base y seis en la reserva. Una carta de ciudad al azar sitúa el avión y no se vuelve a usar.
    Fácil empieza con 2 ciudades en apuros y 3 en el mazo; Normal, con 2 y 5; Veterano, con 3 y 7, y Heroico, con 4 y 9. Empieza el jugador 1.

rule-rapid-basic-turn =
    El turno: lanzar y relanzar
    Lanza todos tus dados que no estén asignados a una sala. Las caras son botiquín, agua, vacuna, comida, energía y avión.
    Luego camina, vuela, asigna dados y activa salas, en cualquier orden y tantas veces como puedas. Cada dado se usa una vez. Puedes relanzar dos veces, cada una con los dados sin usar que quieras, y hacer otras cosas entre medias. Termina el turno cuando quieras: las caras sin usar no se guardan, y le toca al siguiente jugador.

rule-rapid-basic-move =
    Caminar entre salas y volar
    Gasta un dado cualquiera para cruzar una puerta. Botiquín, Agua y Vacuna se comunican todas entre sí. También Vacuna, Comida y Energía, y también Comida, Energía y Reciclaje. La bodega solo se comunica con Reciclaje, y ningún peón puede entrar en la base.
    Gasta un dado de avión, esté donde esté tu peón, para mover el avión una ciudad en cualquier sentido por el anillo de 24.

rule-rapid-basic-assign =
    Asignar dados a los grupos
    Una sala de suministros solo admite dados que muestren su suministro, y tienes que estar en ella. Sus cinco casillas forman grupos, que se llenan en orden, cada uno con todos sus dados a la vez. Tus compañeros pueden llenar los grupos siguientes en sus turnos.
    Botiquín tiene cinco casillas sueltas. Los grupos de Agua piden 2, 1 y 2 dados; los de Vacuna, 1, 3 y 1; los de Comida, 1, 2 y 2, y los de Energía, 3, 1 y 1.

rule-rapid-basic-activate =
    Activar una sala de suministros para producir cajas
    Puedes activar gratis tu sala cuando sus dados llegan a una recompensa. Con tres, cuatro o cinco dados, Botiquín y Energía envían a la bodega 1, 2 o 3 cajas; Agua, 2, 2 o 3, y Comida, 1, 1 o 3. Vacuna envía 2 con cuatro dados, o 3 con cinco.
    Solo hay cuatro cajas de cada suministro. En la bodega caben nueve: si falta sitio, carga menos o devuelve otras cajas. Luego lanza por residuos.

rule-rapid-basic-waste =
    Residuos y reciclaje
    Tras activar una sala de suministros se lanzan todos sus dados. Cada avión, agua o comida suma un residuo.
    Reciclaje tiene cinco casillas sueltas, y admite cualquier cara que aún no tenga. Activarla con tres, cuatro o cinco dados quita 1, 2 o 4 residuos, sin bajar de 0. Reciclar y entregar nunca generan residuos.

rule-rapid-basic-deliver =
    Entregar en una ciudad
    El avión debe estar en una ciudad en apuros, con todas las cajas de la carta de esa ciudad en la bodega. La bodega necesita además un dado de avión, que puede asignarle cualquiera. Estando en la bodega, actívala para entregar. No puedes entregar solo parte de un pedido.
    Esas cajas vuelven a sus salas, la ciudad queda abastecida y la base gana una ficha de tiempo, si queda alguna en la reserva.

rule-rapid-basic-timer =
    El reloj y las fichas de tiempo
    Un único reloj de 120 segundos corre durante los turnos de todos. Cuando se agota, el juego se detiene y pagas una ficha de tiempo de la base, o pierdes si no hay ninguna. La siguiente ciudad del mazo, si la hay, pasa a estar en apuros.
    Luego el reloj vuelve a empezar, y el turno interrumpido sigue con los mismos dados. Una entrega no reinicia el reloj, y las fichas gastadas nunca vuelven a la reserva.

rule-rapid-trap-locked-dice =
    ¿Por qué tengo menos dados?
    Los dados asignados quedan bloqueados en su sala hasta que alguien la activa, aunque te vayas. Una sala llena no se activa sola. Cualquier jugador que esté en ella puede activarla en su turno, sean de quien sean los dados.
    Entonces todos sus dados vuelven a sus dueños, pero cada uno debe esperar a su próximo turno para usarlos. Los dados gastados en caminar o volar nunca se bloquean.

rule-rapid-trap-two-planes =
    Volar a una ciudad no es entregar
    Llegar no hace nada por sí solo, y los dados de avión gastados en el vuelo no pagan la entrega. Para eso hace falta otro dado de avión, asignado en la bodega, y que tu peón esté allí para activarla.
    Solo cuentan las cajas de la bodega, no las que siguen en sus salas. Puedes pasar de largo por una ciudad en apuros, y abastecer las ciudades en cualquier orden.

rule-rapid-basic-roles-dice =
    Roles: Analista, Director e Ingeniero
    El Analista empieza en la bodega, y puede relanzar cuatro veces por turno en vez de dos.
    El Director empieza en Agua, y desde cualquier sala puede dejar en la base un dado sin usar. Un compañero puede gastarlo o asignarlo en su propio turno.
    El Ingeniero empieza en Comida, y puede girar gratis a otra cara cualquiera de sus propios dados de avión sin usar.

rule-rapid-basic-roles-rooms =
    Roles: Navegante, Reciclador, Jefe de suministros y Técnico
    El Navegante empieza en Energía, y vuela una o dos ciudades por dado de avión.
    El Reciclador empieza en Reciclaje, y se salta su primera casilla cuando está vacía. En la sala de suministros que él activa se lanza un dado menos por residuos.
    El Jefe de suministros empieza en Vacuna, y asigna dados de uno en uno, en orden, sin tener que completar un grupo.
    El Técnico empieza en Botiquín, y camina una o dos salas por dado.

rule-rapid-basic-crises-lasting =
    Cartas de crisis: Distracción, Turbulencia y Vendaval
    Las cartas de crisis son opcionales. Se roba una de las 15 al empezar, y otra cada vez que pagas una ficha de tiempo, después de la nueva ciudad si la hay. Estas tres, con una copia de cada una, duran hasta que el reloj vuelve a agotarse.
    Distracción: cada jugador deja a un lado un dado que no esté asignado.
    Turbulencia: caminar cuesta cada vez dos dados en lugar de uno.
    Vendaval: cada vuelo cuesta dos aviones en lugar de uno.
    Por ese precio, el Técnico y el Navegante siguen llegando el doble de lejos.

rule-rapid-basic-crises-instant =
    Cartas de crisis: Avería, Simulacro, Evacuación y Derrame
    Estas ocurren una sola vez, al robarlas. Hay una Avería y dos de cada una de las demás.
    Avería: todas las salas devuelven sus dados, sin recompensa.
    Simulacro: todos los peones van a su sala inicial.
    Evacuación: el avión se mueve seis ciudades, alejándose de la ciudad en apuros más cercana.
    Derrame: elige una caja de la bodega y devuélvela a su sala.

rule-rapid-basic-urgent-delivery =
    Cartas de crisis: Entrega urgente
    Hay cinco, una por suministro. La ciudad en apuros más cercana al avión debe recibir esa única caja antes de su pedido normal. Es una entrega aparte, con su propio dado de avión en la bodega, y no da ficha de tiempo.
    La carta se queda hasta que haces la entrega. Si una ciudad tiene varias, empieza por la más reciente.

rule-rapid-ours-roles =
    Criterios sobre los roles
    Puedes elegir los roles o repartirlos al azar, y jugar en solitario llevando dos.
    El dado que el Director deja en la base no se puede relanzar ni girar. Si nadie lo usa, el Director lo recupera en su próximo turno.
    La casilla que se salta el Reciclador cuenta como llena, para todos, hasta que se activa Reciclaje.
    Si el Jefe de suministros deja un grupo a medias, cualquier otro debe completarlo de una sola vez.

rule-rapid-ours-crises =
    Criterios sobre las cartas de crisis
    La primera crisis llega antes de iniciar el reloj. La que no tiene a qué afectar no hace nada. Tú eliges entre ciudades igual de cercanas, y también el sentido de la Evacuación si el avión está en una ciudad en apuros.
    Con Distracción, quien tiene el turno renuncia a un dado ya gastado o, si no hay ninguno, elige uno sin usar. Quien tenga todos sus dados asignados renuncia a uno la próxima vez que tenga alguno que lanzar.

rule-rapid-ours-timer-and-numbers =
    Relojes más largos, juego sin reloj y cifras dudosas
    Cordon añade relojes de 180 y 240 segundos, y la práctica sin reloj, en la que el tiempo se agota cada seis turnos. Una activación siempre se completa, residuos incluidos, antes de la pausa del reloj.
    Algunos detalles no se pudieron confirmar, así que el juego de mesa puede diferir: las cajas que necesitan las ciudades, las recompensas de Comida, el tamaño de la bodega y su único dado de avión, los roles y las cartas de crisis.
