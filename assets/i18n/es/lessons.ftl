### Las lecciones incluidas. Model-translated.

lesson-1-title = Un brote
lesson-1-summary = Qué hace un cuarto cubo, y por qué un tercero no.
lesson-1-question = Cada cubo es una parte de la población que está enferma, y cada carta de infección añade uno a la ciudad que nombra. En una ciudad caben tres. Si le toca un cuarto, estalla un brote y cada vecina recibe uno. La próxima carta es Bogotá. ¿Qué ciudades estallan?
lesson-1-explanation = Solo Bogotá. Miami pasa de dos cubos a tres: queda al límite, pero hace falta un cuarto para que estalle.
lesson-1-puzzle = Bogotá es la próxima carta. Tienes tres acciones: con cada una mueves tu peón a una ciudad vecina o tratas (quitas) un cubo donde está. Que no estalle ninguna.

lesson-2-title = Una cadena
lesson-2-summary = Cómo una carta hace estallar una ciudad tras otra.
lesson-2-question = Una carta de infección añade un cubo de enfermedad a una ciudad. Si ya tiene tres, estalla y envía un cubo a cada vecina, que puede estallar a su vez. La próxima carta es Argel. ¿Qué ciudades estallan?
lesson-2-explanation = Estambul y Riad solo tenían dos cubos, pero la cadena primero las llenó y luego las desbordó. Cada brote hace más probable el siguiente.
lesson-2-puzzle = Argel es la próxima carta, y no llegas a tiempo. Con tres acciones (ir a una vecina o tratar un cubo), deja la cadena en un solo brote.

lesson-3-title = Un bucle, y por qué para
lesson-3-summary = Tres ciudades al límite, en círculo. ¿Da vueltas sin fin?
lesson-3-question = Atlanta, Washington y Miami están al límite, y cada una conecta con las otras dos. La próxima carta de infección es Atlanta. ¿Qué ciudades estallan y cuántos brotes hay en total?
lesson-3-explanation = Tres, una vez cada una. Mientras se resuelve una carta, la ciudad que ya estalló no recibe más cubos, así que la cadena no puede dar la vuelta.
lesson-3-puzzle = Atlanta es la próxima carta. Washington está más cerca, pero ¿es la que hay que tratar? No permitas ningún brote.

lesson-4-title = Un nudo y un callejón
lesson-4-summary = Los mismos cubos hacen más daño donde hay más conexiones.
lesson-4-question = Las ciudades amarillas y las rojas tienen los mismos cubos, pero las amarillas siguen un solo camino y las rojas confluyen en Hong Kong. Las próximas cartas de infección son Santiago y Hong Kong. ¿Qué ciudades estallan?
lesson-4-explanation = Un brote amarillo y cuatro rojos. En un camino, una ciudad con sitio para un cubo protege a todas las de detrás, como hizo Lima. Alrededor de un nudo no protege a nadie: en Taipéi también había sitio. Solo cambian las conexiones.
lesson-4-puzzle = Santiago y Hong Kong son las próximas cartas, y solo puedes salvar una. Permite un brote como máximo.

lesson-5-title = El salto a otro color
lesson-5-summary = Una enfermedad no se detiene en el borde de su región.
lesson-5-question = Madrid está al límite de azul. Al lado, Argel está al límite de negro, y São Paulo, ciudad amarilla, tiene tres cubos azules. La próxima carta de infección es Madrid. ¿Qué ciudades estallan?
lesson-5-explanation = Cada enfermedad se cuenta aparte. En Argel cabía el azul junto al negro, mientras que São Paulo tuvo un brote azul aunque es una ciudad amarilla.
lesson-5-puzzle = Madrid es la próxima carta. Puedes llegar a Argel o a São Paulo, pero no a Madrid con una acción de sobra. Permite un brote como máximo.

lesson-6-title = Un cortafuegos
lesson-6-summary = Una ciudad protegida, y dónde ponerla.
lesson-6-question = El Experto en cuarentenas impide cubos y brotes en Osaka y en las ciudades conectadas con ella. La próxima carta de infección es Pekín. ¿Qué ciudades estallan?
lesson-6-explanation = Tokio estaba al límite y el contagio le llegó dos veces, pero conecta con Osaka y resistió. La cadena fue por el otro lado, por Shanghái hasta Hong Kong.
lesson-6-puzzle = Pekín es la próxima carta y tienes una acción. Coloca el cortafuegos de modo que solo estalle una ciudad.

lesson-7-title = Por qué vuelven las mismas ciudades
lesson-7-summary = Qué le hace una epidemia al mazo de infección.
lesson-7-question = Va a salir una epidemia. Pone tres cubos en El Cairo y luego baraja el descarte, Lima y El Cairo, y lo devuelve encima del mazo. Siguen dos cartas de infección. ¿Qué ciudades estallan?
lesson-7-explanation = Arriba del mazo solo quedaron las dos ciudades recién infectadas, así que volvieron a salir enseguida. Nueva York también está al límite, pero su carta tardará mucho en salir.
lesson-7-puzzle = Habrá una epidemia en El Cairo, y Lima está en el descarte. Decide cuál de las ciudades al límite vas a tratar. Que haya un brote como mucho.

lesson-8-title = Cura frente a erradicación
lesson-8-summary = Con una cura es fácil tratar. ¿Frena el contagio?
lesson-8-question = El rojo está erradicado: curado y sin cubos. El amarillo está curado, pero sigue en el tablero. Las próximas cartas de infección son Tokio y Lagos. ¿Qué ciudades estallan?
lesson-8-explanation = La carta de Tokio no hizo nada, porque el rojo desapareció para siempre. El amarillo se propagó como si no hubiera cura.
lesson-8-puzzle = Basta Tratar una vez para limpiar una ciudad de una enfermedad curada. Erradica el amarillo antes de que salga Lagos.

lesson-9-title = El punto crítico
lesson-9-summary = Con un poco más de enfermedad, las cadenas cubren el mapa.
lesson-9-question = Con 1,5 cubos por ciudad, un cubo más causa 0,3 brotes de media. Ahora hay un 50 % más de cubos: 2,25 por ciudad. ¿Cuántos brotes causa?
lesson-9-explanation = Mucho más que un 50 % más. La mayoría de los ensayos aún se apagan solos. Pero cada uno de los primeros brotes provoca ya más de uno, así que la cadena puede crecer. Solo se frena cuando se le acaban las ciudades.
lesson-9-leaves-out = las enfermedades reales no necesitan un cuarto cubo para propagarse, y los casos nacen de otros casos, no de un reparto al azar.
lesson-9-puzzle = El mapa ha pasado su punto crítico. Encuentra las ciudades que lo mantienen unido.

lesson-10-title = ¿Nudos o suerte?
lesson-10-summary = Con pocas vacunas, importa a quién se las ponemos.
lesson-10-question = Sin protección, esta enfermedad llega a 23 de las 36 ciudades, de media. Si protegemos cuatro al azar, llega a 15. ¿Y si protegemos las cuatro con más conexiones?
lesson-10-explanation = Un nudo es el que más fácilmente se contagia y el que más contagia. Las curvas muestran cuántas ciudades al azar hacen falta para lograr lo mismo que unos pocos nudos.
lesson-10-leaves-out = aquí vemos todas las conexiones. En la vida real nadie tiene el mapa, y quienes corren más peligro no suelen ser los nudos.
lesson-10-puzzle = Solo puedes proteger tres. Señala una ciudad para contar sus conexiones.

lesson-11-title = Inmunidad de grupo
lesson-11-summary = Si hay bastantes ciudades protegidas, amparan a las demás.
lesson-11-question = Sin protección, esta enfermedad llega a 35 de las 40 ciudades, de media. Ahora la mitad son inmunes, elegidas al azar. ¿A cuántas llega?
lesson-11-explanation = La mitad de los ensayos empiezan en una ciudad inmune y acaban ahí. Incluso los demás llegan solo a unas 4 de las 20 que podrían contagiarse, porque una ciudad inmune también corta el paso hacia las que tiene detrás.
lesson-11-leaves-out = la inmunidad real es parcial y se pierde con el tiempo, y quienes no la tienen suelen vivir cerca unos de otros.
lesson-11-puzzle = Cinco ciudades inmunes al azar dejan una media de unas 20. Cinco bien elegidas forman un muro.

lesson-12-title = Aplanar la curva
lesson-12-summary = Si el contagio es más lento, hay menos enfermos a la vez.
lesson-12-question = Los hospitales solo pueden atender a unos cuantos a la vez. Con una probabilidad de contagio de 0,6, en el peor momento hay 24 ciudades enfermas, de media. La bajamos a 0,25. ¿Cuántas hay ahora en el peor momento?
lesson-12-explanation = El pico baja más o menos a la mitad, aunque al final la mayoría de las ciudades se contagian igual. Mira un ensayo: la misma enfermedad se reparte en más pasos.
lesson-12-leaves-out = frenar una enfermedad también tiene costes, y aquí a nadie le va peor cuando los hospitales se llenan.
lesson-12-puzzle = El contagio ya no puede ir más despacio. Aplana más el pico protegiendo las ciudades que unen una región con otra.

lesson-13-title = Rodear un control
lesson-13-summary = Cerrar un camino solo sirve si no hay otro.
lesson-13-question = Hay un control entre Argel y El Cairo. Retiene el primer cubo que un brote envíe por esa conexión. La próxima carta de infección es Argel. ¿Qué ciudades estallan?
lesson-13-explanation = El control retuvo el cubo para El Cairo, pero Estambul conecta con las dos ciudades y la cadena dio un rodeo. Bagdad vino después. Una frontera solo retrasa a una enfermedad que tiene otra entrada.
lesson-13-puzzle = Argel es la próxima carta y el Vacunador tiene una acción. Cierra el otro camino, de modo que solo estalle una ciudad.
lesson-13-leaves-out = Un control real deja pasar muchos casos, porque la gente viaja antes de sentirse enferma.

lesson-14-title = Un anillo de vacunas
lesson-14-summary = Unas pocas vacunas, bien puestas, protegen a quien no la tiene.
lesson-14-question = Una ciudad vacunada no recibe cubos de los brotes vecinos. Chicago y Washington están vacunadas. La próxima carta de infección es Atlanta. ¿Qué ciudades estallan?
lesson-14-explanation = Montreal y Nueva York estaban al límite y sin vacunar, y no les llegó nada: los dos caminos estaban cerrados. El anillo tenía un hueco en Miami, y por él la cadena llegó a Bogotá.
lesson-14-puzzle = Atlanta es la próxima carta y el Vacunador tiene una acción. Cierra el anillo, de modo que solo estalle una ciudad.
lesson-14-leaves-out = Una vacuna real tarda días en hacer efecto y protege a la mayoría, no a todos.

lesson-15-title = Una conexión larga
lesson-15-summary = Un solo atajo hace pequeño un mundo grande.
lesson-15-question = Una ruta aérea une París con Delhi, como cualquier otra conexión. La próxima carta de infección es París. ¿Qué ciudades estallan?
lesson-15-explanation = Por las conexiones impresas Delhi está a cinco pasos de París, y la cadena habría acabado en Essen. La ruta lo dejó en un paso, y Calcuta vino después. Bastan unas pocas conexiones largas para acercar cada lugar a todos los demás.
lesson-15-puzzle = París es la próxima carta. No te quedan acciones, pero tienes un evento. Mantén la cadena en Europa: dos brotes como mucho.
lesson-15-leaves-out = Las rutas reales no llevan todas a la misma gente. Aquí todas las conexiones cuentan igual.
