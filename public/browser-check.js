// Gives a browser that is too old a message. It is not compiled, so it keeps to ES5.
(function () {
  var STYLES = ['selector(:has(a))', '(width: 1cqw)', '(color: color-mix(in srgb, red, red))'];
  var BROWSERS = ' Safari 16.4, Chrome 111, Edge 111, Firefox 121.';
  var MESSAGES = {
    en: 'This browser is too old for Cat and Mouse. Please update it. It works from',
    nl: 'Deze browser is te oud voor Kat en Muis. Werk hem bij. Het spel werkt vanaf',
    vi: 'Trình duyệt này quá cũ để chơi Mèo và Chuột. Hãy cập nhật. Trò chơi chạy được từ',
  };

  try {
    new RegExp('(?<=lookbehind)');
    if (CSS.supports(STYLES.join(' and ')) && window.HTMLDialogElement && [].toSorted) return;
  } catch (error) {
    console.warn(error);
  }

  var language = (navigator.language || '').slice(0, 2);
  var message = document.createElement('p');
  message.lang = MESSAGES[language] ? language : 'en';
  message.textContent = MESSAGES[message.lang] + BROWSERS;
  message.setAttribute('role', 'alert');
  message.style.cssText = 'max-width: 30em; margin: 3em auto; padding: 1em; font: 20px sans-serif';
  // Without its root the app does not start.
  document.body.replaceChild(message, document.getElementById('root'));
})();
