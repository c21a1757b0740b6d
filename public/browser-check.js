// An old browser cannot parse the app, so this stands apart and keeps to ES5.
document.getElementById('too-old').hidden =
  'toSpliced' in [] &&
  CSS.supports('selector(:has(a))') &&
  CSS.supports('opacity', 'sin(1)') &&
  matchMedia('(width >= 0px)').matches
