### Las lecciones incluidas. Model-translated.

lesson-1-title = Un brote
lesson-1-summary = Qué hace un cuarto cubo, y por qué un tercero no.
lesson-1-question = En una ciudad caben tres cubos. Si le toca un cuarto, estalla un brote y cada ciudad conectada recibe un cubo. La próxima carta de infección es Bogotá. ¿Qué ciudades estallan?
lesson-1-explanation = Solo Bogotá. Miami pasa de dos cubos a tres: queda al límite, pero hace falta un cuarto para que estalle.
lesson-1-puzzle = Bogotá es la próxima carta. Usa tus acciones para que nada estalle.

lesson-2-title = Una cadena
lesson-2-summary = Cómo una carta hace estallar una ciudad tras otra.
lesson-2-question = Los cubos de un brote pueden caer en una ciudad que ya está al límite, y entonces esa también estalla. La próxima carta de infección es Argel. ¿Qué ciudades estallan?
lesson-2-explanation = Estambul y Riad solo tenían dos cubos, pero la cadena primero las llenó y luego las desbordó. Cada brote hace más probable el siguiente.
lesson-2-puzzle = Argel es la próxima carta, y no llegas a tiempo de tratarla. Deja la cadena en un solo brote.

lesson-3-title = Un bucle, y por qué para
lesson-3-summary = Tres ciudades al límite, en círculo. ¿Da vueltas sin fin?
lesson-3-question = Atlanta, Washington y Miami están al límite, y cada una conecta con las otras dos. La próxima carta de infección es Atlanta. ¿Qué ciudades estallan y cuántos brotes hay en total?
lesson-3-explanation = Tres, una vez cada una. Mientras se resuelve una carta, la ciudad que ya estalló no recibe más cubos, así que la cadena no puede dar la vuelta.
lesson-3-puzzle = Atlanta es la próxima carta. Washington está más cerca, pero ¿es la que hay que tratar? No permitas ningún brote.

lesson-4-title = Un nudo y un callejón
lesson-4-summary = Los mismos cubos hacen más daño donde hay más conexiones.
lesson-4-question = Santiago tiene una conexión y Hong Kong, seis. Ambas están al límite y son las dos próximas cartas de infección. ¿Qué ciudades estallan?
lesson-4-explanation = El brote de Santiago puso un cubo. El de Hong Kong llegó a seis ciudades y provocó dos brotes más. Dónde está una enfermedad importa tanto como cuánta hay.
lesson-4-puzzle = Santiago y Hong Kong son las próximas cartas, y solo puedes salvar una. Permite un brote como máximo.

lesson-5-title = El salto a otro color
lesson-5-summary = Una enfermedad no se detiene en el borde de su región.
lesson-5-question = Madrid está al límite de azul. Al lado, Argel está al límite de negro, y São Paulo, ciudad amarilla, tiene tres cubos azules. La próxima carta de infección es Madrid. ¿Qué ciudades estallan?
lesson-5-explanation = Cada enfermedad se cuenta aparte. En Argel cabía el azul junto al negro, mientras que São Paulo tuvo un brote azul aunque es una ciudad amarilla.
lesson-5-puzzle = Madrid es la próxima carta. Puedes llegar a Argel o a São Paulo, pero no a Madrid con una acción de sobra. Permite un brote como máximo.

lesson-6-title = Un cortafuegos
lesson-6-summary = Una ciudad protegida, y dónde ponerla.
lesson-6-question = El Experto en cuarentenas (E) impide cubos y brotes en Osaka y en las ciudades conectadas con ella. La próxima carta de infección es Pekín. ¿Qué ciudades estallan?
lesson-6-explanation = Tokio estaba al límite y el contagio le llegó dos veces, pero conecta con Osaka y resistió. La cadena fue por el otro lado, por Shanghái hasta Hong Kong.
lesson-6-puzzle = Pekín es la próxima carta y tienes una acción. Coloca el cortafuegos de modo que solo estalle una ciudad.

lesson-7-title = Por qué vuelven las mismas ciudades
lesson-7-summary = Qué le hace una epidemia al mazo de infección.
lesson-7-question = Va a salir una epidemia. Pone tres cubos en El Cairo y luego baraja el descarte, Lima y El Cairo, y lo devuelve encima del mazo. Siguen dos cartas de infección. ¿Qué ciudades estallan?
lesson-7-explanation = Encima solo estaban las dos ciudades recién infectadas, así que ambas volvieron enseguida. Nueva York también está al límite, pero su carta está enterrada en el mazo.
lesson-7-puzzle = La epidemia golpeará El Cairo, y Lima está en el descarte. Elige qué ciudad al límite tratas. Permite un brote como máximo.

lesson-8-title = Cura frente a erradicación
lesson-8-summary = Con una cura es fácil tratar. ¿Frena el contagio?
lesson-8-question = El rojo está erradicado: curado y sin cubos. El amarillo está curado, pero sigue en el tablero. Las próximas cartas de infección son Tokio y Lagos. ¿Qué ciudades estallan?
lesson-8-explanation = La carta de Tokio no hizo nada, porque el rojo desapareció para siempre. El amarillo se propagó como si no hubiera cura.
lesson-8-puzzle = Basta Tratar una vez para limpiar una ciudad de una enfermedad curada. Erradica el amarillo antes de que salga Lagos.
