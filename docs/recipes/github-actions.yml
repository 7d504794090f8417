# Copy this file to .github/workflows/play.yml in your own copy of playdle, and add the repository
# secret STATE_PASSPHRASE. The history holds today's answers, so it is stored encrypted.
name: Play the dailies

on:
  schedule:
    - cron: "17 7,13,19 * * *" # UTC. A finished puzzle is not played again.
  workflow_dispatch:

permissions:
  contents: write

concurrency: playdle

defaults:
  run:
    shell: bash

jobs:
  play:
    runs-on: ubuntu-latest # has Chrome
    timeout-minutes: 45
    env:
      TZ: UTC # Your own zone: it decides which day's puzzle is played.
      PLAYDLE_HOME: ${{ github.workspace }}/.state
      STATE_BRANCH: playdle-state
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
          cache: pip
      - run: pip install .

      # Any failure here ends the job, so that an empty history never replaces the stored one.
      - name: Restore the history
        id: restore
        env:
          STATE_PASSPHRASE: ${{ secrets.STATE_PASSPHRASE }}
        run: |
          : "${STATE_PASSPHRASE:?Add the repository secret STATE_PASSPHRASE.}"
          mkdir -p "$PLAYDLE_HOME"
          stored=$(git ls-remote origin "refs/heads/$STATE_BRANCH")
          if [ -n "$stored" ]; then
            git fetch --quiet --depth 1 origin "$STATE_BRANCH"
            git show FETCH_HEAD:state.tgz.enc |
              openssl enc -d -aes-256-cbc -pbkdf2 -pass env:STATE_PASSPHRASE |
              tar -xz -C "$PLAYDLE_HOME"
          fi

      - name: Play
        env:
          PLAYDLE_NOTIFY: ${{ secrets.PLAYDLE_NOTIFY }}
          PLAYDLE_NOTIFY_FAILURES: ${{ secrets.PLAYDLE_NOTIFY_FAILURES }}
          PLAYDLE_HEARTBEAT: ${{ secrets.PLAYDLE_HEARTBEAT }}
        # Status 1 is a lost puzzle, which is not a broken bot.
        run: playdle play --scheduled || [ $? -eq 1 ]

      - name: Save the history
        if: always() && steps.restore.outcome == 'success'
        env:
          STATE_PASSPHRASE: ${{ secrets.STATE_PASSPHRASE }}
        run: |
          out=$(mktemp -d)
          tar -cz -C "$PLAYDLE_HOME" --exclude ./failures --exclude ./browser \
            --exclude ./cache/kernels . |
            openssl enc -aes-256-cbc -pbkdf2 -pass env:STATE_PASSPHRASE -out "$out/state.tgz.enc"
          playdle export --no-spoilers -o "$out/history.csv"
          export GIT_INDEX_FILE="$out.index"
          git --work-tree "$out" add --force .
          commit=$(git -c user.name=playdle -c user.email=playdle@users.noreply.github.com \
            commit-tree -m "Save the history" "$(git write-tree)")
          git push --quiet --force origin "$commit:refs/heads/$STATE_BRANCH"

      # A failure folder shows the board, and anyone can fetch a public repository's artifacts.
      - name: Encrypt the failure folders
        if: failure() && steps.restore.outcome == 'success'
        env:
          STATE_PASSPHRASE: ${{ secrets.STATE_PASSPHRASE }}
        run: |
          if [ -d "$PLAYDLE_HOME/failures" ]; then
            tar -cz -C "$PLAYDLE_HOME" failures |
              openssl enc -aes-256-cbc -pbkdf2 -pass env:STATE_PASSPHRASE -out failures.tgz.enc
          fi
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: failures
          path: failures.tgz.enc
          if-no-files-found: ignore
          retention-days: 14
