export default {
  invitation: 'Uitnodiging',
  'invite.how': 'Stuur deze link naar je vriend. Het spel begint zodra die hem opent.',
  'invite.watch': 'Beide plaatsen zijn bezet. Wie deze link verder opent, kijkt mee.',
  'invite.takeOver':
    'Ben je dit spel in een andere browser begonnen? Sluit het daar, en vraag je vriend op “Stuur je zet” te drukken. Met die link krijg je je plaats terug.',
  'invite.down':
    'Er is geen live verbinding. Spelen kan toch: stuur deze link naar je vriend, en daarna elke zet met ‘Stuur je zet’.',
  'invite.link': 'Link van de uitnodiging',
  'invite.code': 'De link als QR-code',
  'invite.send': 'Link versturen',
  'invite.copy': 'Link kopiëren',
  'invite.copied': 'Gekopieerd.',
  'invite.notCopied': 'De browser wilde hem niet kopiëren.',
  'invite.name': 'Naam van dit spel',
  local:
    'Deze link werkt alleen op deze computer. Stop de app en start hem zo voor een vriend op je netwerk:',

  welcome: 'Welkom!',
  'welcome.mouse': 'Kat en Muis: jij bent de muis. Bereik de kaas, met telkens één stap schuin.',
  'welcome.cats':
    'Kat en Muis: jij bent de katten. Zet de muis klem. Kies een kat, dan een veld schuin ervoor.',
  'welcome.black':
    'Reversi: jij bent zwart. Eindig met de meeste stenen. Leg er een die wit insluit.',
  'welcome.white':
    'Reversi: jij bent wit. Eindig met de meeste stenen. Leg er een die zwart insluit.',

  connecting: 'Verbinden…',
  down: 'Geen verbinding',
  invited: 'Nog geen vriend',
  away: 'Vriend is weg',
  here: 'Vriend is er',
  watching: 'Je kijkt mee',
  'down.detail': 'Er is geen live verbinding. Stuur elkaar zolang je zetten als link.',
  'invited.detail': 'Je vriend doet nog niet mee. Stuur de uitnodiging.',
  'away.detail': 'Je vriend is weg. Je kunt deze pagina sluiten: het spel wacht.',
  'watching.detail': 'Twee anderen spelen dit spel. Jij kijkt mee.',

  resign: 'Opgeven',
  'resign.question': 'Dit spel opgeven?',
  'resign.cancel': 'Doorspelen',
  'resigned.you': 'Je hebt opgegeven.',
  'resigned.friend': 'Je vriend heeft opgegeven.',
  rematch: 'Revanche',
  'rematch.join': 'Naar de revanche',
  'score.you': 'Gewonnen: jij {own}, je vriend {other}',
  'score.side': 'Gewonnen: {side} {own}, de andere speler {other}',
  'other.adopt': 'Daarmee verder',
  'other.keep': 'Mijn spel houden',
};
