# All that playdle knows of the sites' markup. docs/selectors.md explains how to override a key.
#
# Selectors are standard CSS. Quote them: to YAML, a bare # starts a comment and a bare [ a list.
# A list holds alternatives, best first. Keys that end in _pattern hold regular expressions.

common:
  # A page that turns robots away. It only counts while no board shows.
  challenge:
    - '#challenge-form, #challenge-running, #challenge-stage, #challenge-error-text'
    - '#cf-error-details, .cf-turnstile, iframe[src*="challenges.cloudflare.com"]'
    - 'iframe[src*="captcha-delivery.com"], #px-captcha'
  challenge_title_pattern:
    - '(?i)^(just a moment|attention required|access denied|are you a (robot|human))'
  # Consent banners' "reject" buttons.
  decline:
    - '.fides-reject-all-button'
    - '#onetrust-reject-all-handler, .ot-pc-refuse-all-handler'
    - '.fc-cta-do-not-consent, .sp_choice_type_REJECT_ALL, #didomi-notice-disagree-button'
  # What may swallow keys without lying over the board.
  dialog:
    - 'dialog'
    - '[role="dialog"], [role="alertdialog"], [aria-modal="true"]'
    - '#tutorial-panel, #settings-panel, #statistics-panel, #achievements-panel'
  # Buttons, beyond links and whatever shows a hand as its pointer.
  button:
    - 'button, [role="button"], input[type="button"], input[type="submit"]'
  # A close button has one of these as its whole label or text.
  close_labels:
    [close, close dialog, close modal, dismiss, ×, ✕, ✖, x, no thanks, 'no, thanks', not now,
     maybe later, reject, reject all, decline, decline all, do not consent, disagree,
     continue without accepting]
  # A button that leads to the board has one of these in its label. The earlier is tried first.
  proceed_labels: [play, start, begin, continue, skip, "let's go", got it, ok, okay, new game, next]
  # No other control with a word that starts like one of these is ever pressed.
  forbidden_words:
    [accept, agree, allow, consent, buy, pay, purchase, checkout, order, donate, subscri, trial,
     upgrade, premium, unlock, sign up, sign in, signup, log in, login, register, join, create account,
     continue with, install, download]
  # A notice that the page does not know the word, for sight.
  refusal_pattern:
    - '(?i)not (found )?in (the |our |my )?(word ?|valid word )?(list|dictionary|bank)|word not found'
    - '(?i)(not|n.t) an? (valid |real |recogni.ed )?word|(invalid|unknown) (word|guess)|word does.{1,4}t exist'
  # Notices of the end, for a page that takes its board away at once.
  win_pattern: '(?i)\byou(.ve| have)? (won|win|got it|guessed (it|the|right|correct)|found (it|the)|solved)|congrat|victory|well done'
  loss_pattern: '(?i)\byou(.ve| have)? los[et]|game over|(word|answer) (was|is)|out of (guesses|tries)'
  # Word lists in the scripts of a site with no section of its own.
  words_pattern: '(?P<words>(?:\b[A-Za-z]{5}["'',\s]{1,12}){19,}[A-Za-z]{5}\b)'

wordle:
  url: 'https://www.nytimes.com/games/wordle/index.html'
  archive_url: 'https://www.nytimes.com/games/wordle/{date}'
  answer_url: 'https://www.nytimes.com/svc/wordle/v2/{date}.json'
  archive_range_url: 'https://www.nytimes.com/svc/games/v1/archive/wordle/{start}/{end}'
  saved_games_url: 'https://www.nytimes.com/svc/games/state/wordleV2/latests?puzzle_ids={ids}'
  # None: with its advert blocked, the screen before the board can stay for good.
  skipped_hosts: []
  # Buttons on the way to the board: terms, welcome, advert.
  proceed:
    - 'button.purr-blocker-card__button'
    - '[data-testid="Play"], [data-testid="Continue"]'
    - '[data-testid="Admire Puzzle"], [data-testid="See Stats"]'
    - '[class*="Skip-module_skipButton"]'
    - '[role="dialog"][aria-label="Advertisement"] [class*="skip" i]:is(button, [role="button"])'
  puzzle:
    - '[class*="Welcome-module_wordleMeta"], [class*="Settings-module_footnote"]'
    - '[class*="wordleMeta"], [class*="Welcome-module_dateContainer"]'
  puzzle_pattern: '(?:No\.|#)\s*(?P<number>\d[\d,]{0,6})'
  row:
    - '[role="group"][aria-label^="Row "]'
    - '[class*="Row-module_row"]'
  tile:
    - '[data-testid="tile"]'
    - '[aria-roledescription="tile"]'
    - '[class*="Tile-module_tile"]'
  correct: ['[data-state="correct"]', '[aria-label$=", correct"]']
  present: ['[data-state="present"]', '[aria-label$=", present in another position"]']
  absent: ['[data-state="absent"]', '[aria-label$=", absent"]']
  flipping: '[data-animation^="flip"]'
  toast:
    - '[class*="Toast-module_toast__"]'
    - '[id*="gameToaster"] > *'
    - '[class*="toast" i]:not(:has(*))'
  refusal_pattern: '(?i)not in word list'
  hard_refusal_pattern: '(?i)letter must be|must contain|not valid in hard mode'
  settings_button: ['#settings-button', 'button[aria-label="Settings"]']
  hard_switch: ['[role="switch"][aria-label="Hard Mode"]', '[id="Hard Mode"] button']
  switched_on: '[aria-checked="true"]'
  script_pattern: '/games-assets/'
  words_pattern: '\[\s*(?P<words>(?:["''][a-z]{5}["'']\s*,\s*){299,}["''][a-z]{5}["''])'

quordle:
  url: 'https://www.merriam-webster.com/games/quordle/#/{route}'
  routes:
    daily: classic
    chill: chill
    extreme: extreme
    sequence: sequence
    rescue: rescue
    weekly: weekly
    freeplay: practice
  # Advert and tracker hosts, with their subdomains. The game plays without them.
  skipped_hosts:
    [adthrive.com, doubleclick.net, googlesyndication.com, google-analytics.com, amazon-adsystem.com,
     adnxs.com, criteo.com, pubmatic.com, rubiconproject.com, scorecardresearch.com]
  menu_link: 'a[href$="/{route}"], a[href*="/{route}?"]'
  current_link: 'a[aria-current="page"][href*="#/"]'
  # The space matters: the wrappers are "Game Boards".
  board: '[aria-label^="Game Board "]'
  tile: ['.quordle-box', '[aria-label*="(letter "]', '[role="cell"]']
  # The label of every unscored tile has "guess" in it.
  correct: ['[aria-label$=" is correct"]', '[class*="bg-box-correct"]:not([aria-label*="guess"])']
  present: ['[aria-label$=" different spot"]', '[class*="bg-box-diff"]:not([aria-label*="guess"])']
  absent:
    - '[aria-label$=" is incorrect"]'
    - '.bg-zinc-200:not([aria-label*="guess"]), .bg-gray-200:not([aria-label*="guess"])'
  answer: '[aria-label^="Answer is"]'
  answer_pattern: 'Answer is (?P<word>[A-Za-z]{5}) for game board (?P<board>\d)'
  # The share text, whose first line names the mode and the puzzle.
  puzzle: ['[aria-label="Game results and share banner"] textarea', 'textarea[readonly]']
  puzzle_pattern: '(?m)^.{0,12}(?:Daily|Weekly)[A-Za-z ]* #?(?P<number>\d[\d,]{0,6})'
  script_pattern: '/games/quordle/assets/'
  # Only these keys of the script are read. Weekly's answers stand in the same file.
  word_keys:
    classic: wordBank
    chill: wordBankChill
    extreme: wordBankExtreme
    accepted: allowed
    not_drawn: blacklist

squardle:
  url: 'https://fubargames.se/squardle/'
  board_url: 'https://fubargames.se/squardle/?s={board}'
  skipped_hosts: []
  board: ['#squaresDiv', '#lettersDiv', '#mid_0_0', '[id^="small_"]']
  # The page's script makes this once it has loaded.
  loaded: '#mid_0_0'
  creating: '#creatingBoard'
  welcome: '#startHint'
  cursor: '#columnMarker[style*="left"]'
  # The cursor leaves the board while a guess's hints are shown large.
  parked_cursor: '#columnMarker[style*="-10000"]'
  # The page's own functions, each with its argument: the one way in that both markups share.
  close_welcome: [[togglePage, game]]
  start:
    daily: [[startGame, true]]
    freeplay: [[startGame, false]]
    weekly: [[startGame, 7], [startGame, 7]]
  # The global that tells which mode a resumed game is in, and its values.
  mode_variable: gameType
  mode_values: {daily: 0, freeplay: 1, weekly: 2}
  # The page's questions that get a yes. All others get a no.
  confirm_pattern: ['^You have followed an URL to a specific', '^Re-play this board']
  # A hole of the ordinary board, when Weekly has filled it.
  filled_hole: 'img[id="1_1"]:is([src*="gray"], [src*="solved"])'
  # x is the column, y the row, n the guess's number from 0.
  hint: '[id^="small_"]'
  hint_id_pattern: '^small_(?P<x>\d)_(?P<y>\d)_(?P<n>\d\d?)$'
  hint_letter_id_pattern: '^small_(?:css|letter)_(?P<x>\d)_(?P<y>\d)_(?P<n>\d\d?)$'
  # A browser that saves a page adds (1) or _002 to a file name that it has met before.
  hint_file_pattern: '(?:^|/)(?P<colour>green|white|black|yellow|red|orange)(?:d?e?r)?(?:(?P<down>\d)(?P<across>\d))?(?: ?\(\d+\)|_\d+)?\.\w+(?:\?.*)?$'
  letter_file_pattern: '(?:^|/)(?P<letter>[a-z])(?: ?\(\d+\)|_\d+)?\.\w+(?:\?.*)?$'
  # The large letters of the guess being typed.
  entry: '#lettersDiv [id*="L"]'
  entry_id_pattern: '^(?P<x>\d)L(?P<y>\d)$'
  refused_letter: '#lettersDiv [src*="wrong/"]'
  # The share text.
  puzzle: ['#textToEmoji', '#emoji textarea']
  puzzle_pattern: '(?i)(?:daily|weekly) squardle #(?P<number>\d[\d,]{0,6})'
  script_pattern: '/squardle/'
  answers_pattern: 'answers\[0\]\s*=\s*"(?P<words>[a-z ]{2000,})"'
  accepted_pattern: '\ballowedStart\s*=\s*"(?P<words>[a-z ]{2000,})"'
