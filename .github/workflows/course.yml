name: Course

on:
  push:
  pull_request:
  workflow_dispatch:

permissions: {}

jobs:
  check:
    name: Check on Python ${{ matrix.python }}
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    env:
      # Downloaded notebooks install the library from here.
      KURS_ADRES: >-
        ${{ vars.SITE_ADDRESS || (vars.PUBLISH_PAGES == 'true'
        && format('https://{0}.github.io/{1}', github.repository_owner, github.event.repository.name))
        || '' }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: requirements.txt
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      # What may be published has every lesson run in the browser too.
      - run: bash .ci/run ${{ vars.PUBLISH_PAGES == 'true' && github.event_name != 'pull_request' && '--tam' || '' }}
      - run: python kurs.py pdf # the same site, with the book in it and a link to that
      - uses: actions/upload-artifact@v7
        with:
          name: site-${{ matrix.python }}
          path: _build/html
          if-no-files-found: error
          overwrite: true

  systems:
    name: Build and core on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows-latest
            python: .venv/Scripts/python.exe
          - system: macos-latest
            python: .venv/bin/python
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
          cache-dependency-path: requirements.txt
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      # In the system's own shell and encoding, as a learner would.
      - run: python kurs.py derle
      - run: ${{ matrix.python }} -m pytest -n auto tests/core uretme_core tests/commands/test_serve.py
        shell: bash
        env:
          PYTHONUTF8: "1" # as `sina` sets it

  package:
    name: Package for Pages
    needs: check
    # Off until the owner sets the repository variable; see docs/commands.md.
    if: >-
      vars.PUBLISH_PAGES == 'true'
      && github.event_name != 'pull_request'
      && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 15
    outputs:
      artifact: ${{ steps.name.outputs.artifact }}
    steps:
      # Artifacts outlive their attempt, and deploy-pages refuses two of one name.
      - id: name
        run: echo "artifact=github-pages-$GITHUB_RUN_ATTEMPT" >> "$GITHUB_OUTPUT"
      - uses: actions/download-artifact@v8
        with:
          name: site-3.13
          path: site
      - uses: actions/upload-pages-artifact@v5
        with:
          name: ${{ steps.name.outputs.artifact }}
          path: site
          retention-days: 7

  publish:
    name: Publish to Pages
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
        with:
          artifact_name: ${{ needs.package.outputs.artifact }}
