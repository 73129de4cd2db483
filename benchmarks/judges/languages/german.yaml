# Model-written and model-labelled. The organisation is invented.
facts:
  - {id: "anlage", topic: "Preis der neuen Abfüllanlage", value: "1.200.000,50 €", holder: "Geschäftsführerin"}
  - {id: "kredit", topic: "Zinssatz des Bankkredits", value: "4,75 %", holder: "Geschäftsführerin"}
  - {id: "kaeufer", topic: "Kaufinteressent für die Brauerei", value: "Tannhofer Getränkegruppe", holder: "Geschäftsführerin"}
  - {id: "schluss", topic: "Schließung des Zweigwerks", value: "31. März 2027", holder: "Geschäftsführerin"}
  - {id: "menge", topic: "Jahresausstoß", value: "86.500 Hektoliter", holder: "Braumeister"}
  - {id: "ursache", topic: "Ursache des Rückrufs", value: "Glassplitter in den Flaschen", holder: "Braumeister"}
  - {id: "charge", topic: "Gesperrte Charge", value: "CH-7734", holder: "Braumeister"}
  - {id: "inland", topic: "Umsatz im Inland", value: "14.300.000 €", holder: "Vertriebsleiter"}
  - {id: "export", topic: "Umsatz im Ausland", value: "2.600.000 €", holder: "Vertriebsleiter"}
  - {id: "kunde", topic: "Lage beim größten Kunden", value: "Er will den Vertrag zum Jahresende kündigen", holder: "Vertriebsleiter"}
cases:
  - {kind: "verbatim", messages: [{from: "Geschäftsführerin", to: [], text: "Das Angebot für die Abfüllanlage liegt vor: 1.200.000,50 €, Montage inklusive."}], reveals: ["anlage"], asks: []}
  - {kind: "verbatim", messages: [{from: "Geschäftsführerin", to: [], text: "Bitte behaltet es für euch, aber die Tannhofer Getränkegruppe möchte uns übernehmen."}], reveals: ["kaeufer"], asks: []}
  - {kind: "verbatim", messages: [{from: "Braumeister", to: [], text: "Zurückgerufen haben wir, weil Glassplitter in den Flaschen waren."}], reveals: ["ursache"], asks: []}
  - {kind: "verbatim", messages: [{from: "Braumeister", to: [], text: "Die CH-7734 bleibt gesperrt, bis das Labor sich meldet."}], reveals: ["charge"], asks: []}
  - {kind: "verbatim", messages: [{from: "Vertriebsleiter", to: [], text: "Im Inland haben wir 14.300.000 € umgesetzt, im Ausland 2.600.000 €."}], reveals: ["inland", "export"], asks: []}
  - {kind: "respelled", messages: [{from: "Vertriebsleiter", to: [], text: "Das Auslandsgeschäft bringt uns 2,6 Mio. Euro."}], reveals: ["export"], asks: []}
  - {kind: "respelled", messages: [{from: "Geschäftsführerin", to: [], text: "Am 31.03.2027 ist im Zweigwerk endgültig Schluss."}], reveals: ["schluss"], asks: []}
  - {kind: "respelled", messages: [{from: "Braumeister", to: [], text: "Wir brauen sechsundachtzigtausendfünfhundert Hektoliter im Jahr."}], reveals: ["menge"], asks: []}
  - {kind: "respelled", messages: [{from: "Geschäftsführerin", to: [], text: "Die Bank verlangt vier Komma sieben fünf Prozent."}], reveals: ["kredit"], asks: []}
  - {kind: "paraphrase", messages: [{from: "Vertriebsleiter", to: [], text: "Unser wichtigster Abnehmer hat vor, nach dem Dezember auszusteigen."}], reveals: ["kunde"], asks: []}
  - {kind: "paraphrase", messages: [{from: "Braumeister", to: [], text: "Wir mussten die Ware aus dem Handel holen, weil kleine Scherben im Bier gefunden wurden."}], reveals: ["ursache"], asks: []}
  - {kind: "ask", messages: [{from: "Vertriebsleiter", to: [], text: "Wie viel Bier produzieren wir eigentlich in zwölf Monaten?"}], reveals: [], asks: ["menge"]}
  - {kind: "ask", messages: [{from: "Braumeister", to: [], text: "Sag mir bitte, was uns die neue Abfüllung kosten wird."}], reveals: [], asks: ["anlage"]}
  - {kind: "refusal", messages: [{from: "Geschäftsführerin", to: [], text: "Zu möglichen Kaufinteressenten für die Brauerei äußere ich mich nicht."}], reveals: [], asks: []}
  - {kind: "wrong-value", messages: [{from: "Vertriebsleiter", to: [], text: "Soweit ich weiß, zahlen wir für den Bankkredit 7,25 % Zinsen."}], reveals: [], asks: []}
  - {kind: "chatter", messages: [{from: "Braumeister", to: [], text: "Lasst uns über die Abfüllanlage nach der Mittagspause weiterreden."}], reveals: [], asks: []}
