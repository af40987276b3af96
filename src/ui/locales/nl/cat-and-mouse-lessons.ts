export default {
  moves: 'Rennen en vangen',
  'moves.run': 'De muis stapt schuin, omhoog of omlaag. Ren naar de kaas!',
  'moves.catch':
    'Katten stappen ook schuin, maar alleen omlaag. Kies een kat en laat de muis geen zet.',
  gap: 'Zie het gat',
  'gap.through': 'Katten kunnen niet terug. Kom naast de achterste, en je bent erdoor.',
  'gap.close': 'Zo’n weg erdoor is een gat. Maak het dicht.',
  'gap.spot': 'Zoek dit gat zelf en maak het dicht.',
  fence: 'Het hek',
  'fence.advance':
    'Een rij katten is een hek. Zet eerst de kat bij de muur, dan elke buur dezelfde kant op.',
  'fence.advance.done':
    'Een hek dat zo loopt, gaat nooit open. Zo drijven de katten de muis in het nauw.',
  'fence.wall': 'Een nieuwe rij. Welke kat begint?',
  'fence.wall.done': 'De kat bij de muur begint, op elke rij.',
  'fence.next': 'Halverwege is het nog steeds een hek. Welke kat is nu aan de beurt?',
  'fence.mend': 'Regel 1: maakt één zet een hek, speel die dan. Halverwege telt ook.',
  'fence.mend.done': 'Weer een hek, halverwege de volgende rij.',
  ranks: 'Geen hek?',
  'ranks.closed': 'Geen zet maakt een hek. Dan regel 2: laat geen gat.',
  'ranks.short':
    'Er blijft hoe dan ook een gat. Maar laat de muis er nooit in twee stappen door kunnen.',
  'ranks.back':
    'Nog keus? Elke regel kiest uit de zetten die over zijn. Regel 3: zet een achterste kat.',
  way: 'In de weg',
  'way.spare': 'De muis staat waar een kat heen moet. Regel 4: de verste kat stapt ernaartoe.',
  'way.spare.done': 'Een reservezet. De muis haalt dit gat niet op tijd.',
  'way.again': 'Weer in de weg. Zoek de reservezet.',
  'way.again.done': 'De muis moet zetten, en dan is je veld vrij.',
  'way.lane':
    'Elke kat heeft een baan van twee kolommen. Regel 5: blijf in je baan, of ga ernaar terug.',
  'way.lane.done': 'De linkerbaan heeft haar kat terug.',
  'way.near': 'Nog keus? De laatste regel, 6: zet de kat het dichtst bij de kolom van de muis.',
  'way.near.done': 'Dat zijn alle zes regels.',
  roof: 'Het dak',
  'roof.build': 'De regels gaan in maar drie plaatjes mis. Onthoud dit: bouw een dak.',
  'roof.build.done': 'Dat is het dak. Elke andere zet verliest.',
  'roof.widen':
    'De muis staat twee rijen onder de dakrand, ver van je achterste kat. Zet die rand naar buiten.',
  'roof.widen.done': 'Nu kan de muis er aan die kant niet omheen.',
  'roof.lower': 'Hetzelfde dak wat lager, met de achterste kat dichterbij.',
  'roof.lower.done': 'Volg vanaf het begin de zes regels en het dak, en geen muis komt erlangs.',
  trap: 'De val',
  'trap.wall':
    'Vóór elke regel: sluit de muis in als het kan. Bij een muur zijn twee katten genoeg.',
  'trap.two': 'De muis kan in twee zetten vastzitten.',
  'trap.finish': 'Er is weinig ruimte over. Sluit de muis in.',
  mouse: 'Wees de muis',
  'mouse.block':
    'Goede katten vangen je altijd, dus lok een fout uit. Ga staan waar de volgende kat heen moet.',
  'mouse.slip': 'De katten kozen de verkeerde reservezet. Ontsnap!',
  'mouse.roof': 'Deze katten maakten hun dak niet breder. Loop eromheen.',
  test: 'De proef',
  'test.practice': 'Een oefenpartij tegen de Perfecte muis. Een fout mag je terugnemen.',
  'test.alone': 'Nu zelf: geen hints, en na een fout begin je opnieuw.',
  'test.alone.done': 'Je hield stand tegen de Perfecte muis.',
};
