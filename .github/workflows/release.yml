name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  newest-libraries:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build_scripts/dev.py lint
      - run: python build_scripts/dev.py test

  build:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux build runs on the glibc that it was built with or later, so build in an old system.
          - { system: linux, runner: ubuntu-latest, container: "ubuntu:22.04" }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
          - { system: macos-intel, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - if: matrix.container
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # setup-python would take the host's Python, which needs a newer glibc, and this Ubuntu's own 3.11 is a preview.
      - if: matrix.container
        id: python
        uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: release
          create-args: python=3.11
          init-shell: none
      - if: matrix.container
        run: echo "${{ steps.python.outputs.environment-path }}/bin" >> "$GITHUB_PATH"
      - run: python build_scripts/build.py --tests
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.zip
            dist/*.tar.gz

  release:
    # A system that fails uploads nothing, and the others' files still go out. Run this again to add it.
    if: ${{ !cancelled() && startsWith(github.ref, 'refs/tags/v') }}
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
          path: dist
      - run: python3 build_scripts/qt_source.py dist
      - run: cd dist && sha256sum OffCourse* qt*.tar.xz pyside*.tar.xz > SHA256SUMS
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" dist/* --clobber
