export default {
  cheese: 'Naar de kaas',
  'cheese.step': 'Jij bent de muis. Je stapt schuin, één veld per keer. Volg de pijl!',
  'cheese.past': 'Katten gaan alleen omlaag, nooit terug. Ren erlangs, en niemand houdt je tegen.',
  'cheese.back': 'Jij mag omhoog én omlaag. Stap terug en loop om de katten heen.',
  through: 'Zoek de weg',
  'through.shown':
    'Een weg tussen de katten door is een gat. Volg de lijn, voor ze het dichtmaken.',
  'through.own': 'Zoek het gat nu zelf.',
  'through.round':
    'Het dichtstbijzijnde gat krijgen de katten op tijd dicht. Loop langs de andere kant.',
  danger: 'Pas op de val',
  'danger.wall':
    'Heb je geen zet meer, dan ben je gevangen. Bij het kruis is één kat al genoeg. Loop om!',
  'danger.middle': 'Een van je stappen is een val: een kat sluit die achter je. Zoek de uitweg.',
  'danger.last': 'Bijna gevangen! De ene stap is een val, de andere leidt naar de kaas.',
  mouse: 'Wees ze te slim af',
  'mouse.block':
    'Goede katten laten geen gat, dus dwing er een af. Ga staan waar de volgende kat heen moet.',
  'mouse.slip': 'Je stond in de weg, en de verkeerde kat deed een stap. Ontsnap!',
  'mouse.roof': 'Deze katten staan dicht bij elkaar en laten de zijkanten open. Loop eromheen.',
  moves: 'Rennen en vangen',
  'moves.run':
    'Nu leer je de kant van de katten. Eerst nog één keer rennen: dit moeten zij voorkomen.',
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
    'Elke regel kiest uit de zetten die over zijn, of vervalt als er geen past. Regel 3: zet een achterste kat.',
  way: 'In de weg',
  'way.spare':
    'Een baan is twee kolommen. Regel 4: muis schuin vóór een kat, in dezelfde baan? De verste kat, in kolommen, stapt naar de muis.',
  'way.spare.done': 'Een reservezet. De muis haalt dit gat niet op tijd.',
  'way.again': 'Weer in de weg. Zoek de reservezet.',
  'way.again.done': 'De muis moet zetten, en dan is je veld vrij.',
  'way.lane':
    'Regel 5: de linkerkat hoort in de eerste baan, enzovoort. Blijf daar zo dicht mogelijk bij.',
  'way.lane.done': 'De linkerbaan heeft haar kat terug.',
  'way.near':
    'De laatste regel, 6: kies uit de zetten die over zijn de kat het dichtst bij de kolom van de muis.',
  'way.near.done': 'Dat zijn alle zes regels.',
  roof: 'Het dak',
  'roof.build': 'De regels gaan in maar drie plaatjes mis. Onthoud dit: bouw een dak.',
  'roof.build.done': 'Dat is het dak. Elke andere zet verliest.',
  'roof.widen':
    'De muis staat twee rijen onder de dakrand, ver van je achterste kat. Zet die rand naar buiten.',
  'roof.widen.done': 'Nu kan de muis er aan die kant niet omheen.',
  'roof.lower':
    'Hetzelfde dak, met de achterste kat dichterbij. Een dak telt ook lager, om de rij gespiegeld.',
  'roof.lower.done': 'Volg vanaf het begin de zes regels en het dak, en geen muis komt erlangs.',
  trap: 'De val',
  'trap.wall':
    'Vóór elke regel: sluit de muis in als het kan. Bij een muur zijn twee katten genoeg.',
  'trap.two': 'De muis kan in twee zetten vastzitten.',
  'trap.finish': 'Er is weinig ruimte over. Sluit de muis in.',
  test: 'De proef',
  'test.practice': 'Een oefenpartij tegen de Perfecte muis. Een fout mag je terugnemen.',
  'test.alone': 'Nu zelf: geen hints, en na een fout begin je opnieuw.',
  'test.alone.done': 'Je hield stand tegen de Perfecte muis.',
};
