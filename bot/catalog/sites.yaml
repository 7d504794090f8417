# Games that ship as entries, in the form of the `sites` setting (docs/adding-a-site.md).

# From other people's bots and logs of 2025 and 2026. Today's page was never seen.
octordle:
  url: https://www.merriam-webster.com/games/octordle/daily
  boards: 8
  guesses: 13
  first_day: 2022-01-25
  heading: Daily Octordle
  selectors:
    board: '#board-1, #board-2, #board-3, #board-4, #board-5, #board-6, #board-7, #board-8'
    tile: '.board-row .letter'
    correct: '.exact-match'
    present: '.word-match'
    absent: '.board-row:not([aria-label*="current guess" i]) .letter:not(.exact-match, .word-match)'
  modes:
    chill:
      url: https://www.merriam-webster.com/games/octordle/daily-chill
      guesses: 16
      heading: Daily Chill Octordle
    extreme:
      url: https://www.merriam-webster.com/games/octordle/daily-extreme
      guesses: 12
      heading: Daily Extreme Octordle
    sequence: # Its address is not known.
      guesses: 15
      sequence: true
      heading: Daily Sequence Octordle
    rescue:
      url: https://www.merriam-webster.com/games/octordle/daily-rescue
      prefilled: 4
      heading: Daily Rescue Octordle
