name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchain
      - name: The tag must be the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: ./build.sh test
      - run: npm pack . ./dist/clang
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: towers-and-tours-*.tgz
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: package
      - name: Zip dist/
        run: |
          tar -xzf towers-and-tours-[0-9]*.tgz
          mv package/dist towers-and-tours
          mkdir towers-and-tours/clang
          tar -xzf towers-and-tours-clang-*.tgz -C towers-and-tours/clang --strip-components=1
          zip -qr "towers-and-tours-${GITHUB_REF_NAME#v}.zip" towers-and-tours
      - run: gh release create "$GITHUB_REF_NAME" ./*.tgz ./*.zip --verify-tag --notes "CHANGELOG.md has what is new, and the upgrade steps."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
