# shellcheck shell=bash
# Extracts the sentences from the source, and brings the catalogues up to date. Sourced by build.sh.

GETTEXT_VERSION=0.25.1

get_gettext() {
  if conda_prefix "gettext-$GETTEXT_VERSION" "gettext-tools=$GETTEXT_VERSION"; then
    GETTEXT="$CACHE/gettext-$GETTEXT_VERSION/bin/"
  else
    has xgettext && is_recent xgettext 0 25 || fail "Install GNU gettext 0.25 or later, and run this again."
    GETTEXT=
  fi
}

# Writes build/sentences.pot.
extract_sentences() {
  get_gettext
  mkdir -p build
  git ls-files --cached --others --exclude-standard 'src/*.cpp' 'src/*.h' 'web/*.ts' | sort |
    "${GETTEXT}xgettext" --files-from=- --from-code=UTF-8 --output=build/sentences.pot --no-wrap --add-location=file \
      --add-comments=Translators: --package-name="Towers & Tours" --keyword= --keyword=tr --keyword=trn:1,2 \
      --keyword=trc:1c,2 --keyword=Phrase --keyword=t --keyword=failure:2
  # Our places are no format that gettext knows.
  sed -i.before -E '/^#, .*-format$/d' build/sentences.pot
}

update_catalogues() {
  local catalogue
  extract_sentences
  for catalogue in languages/*.po; do
    "${GETTEXT}msgmerge" --quiet --no-wrap --no-location --no-fuzzy-matching "$catalogue" build/sentences.pot |
      "${GETTEXT}msgattrib" --no-obsolete --no-wrap --sort-output | grep -v '^"POT-Creation-Date' >build/merged.po
    mv build/merged.po "$catalogue"
    echo -n "$catalogue: "
    "${GETTEXT}msgfmt" --statistics --output-file=/dev/null "$catalogue"
  done
}
