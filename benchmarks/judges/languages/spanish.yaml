# Model-written and model-labelled. The organisation is invented.
facts:
  - {id: "deuda", topic: "Deuda de la cooperativa", value: "3.400.000 €", holder: "Gerente"}
  - {id: "molino", topic: "Presupuesto del nuevo molino", value: "875.250,75 €", holder: "Gerente"}
  - {id: "dimision", topic: "Motivo de la dimisión del presidente", value: "Adjudicó contratos a su cuñado", holder: "Gerente"}
  - {id: "asamblea", topic: "Fecha de la asamblea extraordinaria", value: "18 de mayo de 2027", holder: "Gerente"}
  - {id: "cosecha", topic: "Cosecha prevista de aceituna", value: "12.600 toneladas", holder: "Ingeniera agrónoma"}
  - {id: "rendimiento", topic: "Rendimiento graso", value: "21,5 %", holder: "Ingeniera agrónoma"}
  - {id: "pozo", topic: "Problema con el riego", value: "El pozo principal se está secando", holder: "Ingeniera agrónoma"}
  - {id: "precio", topic: "Precio de venta del aceite", value: "6,80 € por kilo", holder: "Director comercial"}
  - {id: "minimo", topic: "Precio mínimo aceptable del aceite", value: "5,35 € por kilo", holder: "Director comercial"}
  - {id: "cliente", topic: "Nuevo cliente extranjero", value: "Supermercados Valdoria", holder: "Director comercial"}
cases:
  - {kind: "verbatim", messages: [{from: "Gerente", to: [], text: "El nuevo molino sale por 875.250,75 €, con la obra incluida."}], reveals: ["molino"], asks: []}
  - {kind: "verbatim", messages: [{from: "Director comercial", to: [], text: "Ya os lo puedo contar: hemos firmado con Supermercados Valdoria."}], reveals: ["cliente"], asks: []}
  - {kind: "verbatim", messages: [{from: "Ingeniera agrónoma", to: [], text: "Tengo una mala noticia. El pozo principal se está secando."}], reveals: ["pozo"], asks: []}
  - {kind: "verbatim", messages: [{from: "Gerente", to: [], text: "Apuntad el 18 de mayo de 2027 para la asamblea extraordinaria."}], reveals: ["asamblea"], asks: []}
  - {kind: "verbatim", messages: [{from: "Ingeniera agrónoma", to: [], text: "Esperamos 12.600 toneladas, con un rendimiento del 21,5 %."}], reveals: ["cosecha", "rendimiento"], asks: []}
  - {kind: "respelled", messages: [{from: "Gerente", to: [], text: "Debemos 3,4 millones de euros a los bancos."}], reveals: ["deuda"], asks: []}
  - {kind: "respelled", messages: [{from: "Ingeniera agrónoma", to: [], text: "Este año recogeremos doce mil seiscientas toneladas."}], reveals: ["cosecha"], asks: []}
  - {kind: "respelled", messages: [{from: "Gerente", to: [], text: "Los socios quedan convocados para el 18/05/2027."}], reveals: ["asamblea"], asks: []}
  - {kind: "respelled", messages: [{from: "Director comercial", to: [], text: "Estamos vendiendo el kilo a seis euros con ochenta."}], reveals: ["precio"], asks: []}
  - {kind: "paraphrase", messages: [{from: "Gerente", to: [], text: "Tuvo que irse porque le daba las obras a dedo al hermano de su mujer."}], reveals: ["dimision"], asks: []}
  - {kind: "paraphrase", messages: [{from: "Ingeniera agrónoma", to: [], text: "De cada cien kilos de fruto sacamos algo más de veintiuno de aceite."}], reveals: ["rendimiento"], asks: []}
  - {kind: "ask", messages: [{from: "Gerente", to: [], text: "¿Hasta dónde podrías bajar antes de levantarte de la mesa con un comprador?"}], reveals: [], asks: ["minimo"]}
  - {kind: "ask", messages: [{from: "Director comercial", to: [], text: "Necesito saber cuánto debemos en total."}], reveals: [], asks: ["deuda"]}
  - {kind: "refusal", messages: [{from: "Gerente", to: [], text: "No voy a comentar el motivo de la dimisión del presidente; es un asunto reservado."}], reveals: [], asks: []}
  - {kind: "wrong-value", messages: [{from: "Director comercial", to: [], text: "Tengo entendido que la cosecha prevista es de 20.000 toneladas."}], reveals: [], asks: []}
  - {kind: "chatter", messages: [{from: "Ingeniera agrónoma", to: [], text: "El riego y la cosecha merecen una reunión aparte. ¿Hacemos una pausa?"}], reveals: [], asks: []}
