# shellcheck shell=bash
# Gets the pinned third-party sources into the cache. Sourced by build.sh.

# name, Debian suite, Debian source package, sha256 of its tarball
LIBRARIES=(
  "sdl2 trixie libsdl2=2.32.4+dfsg-1 d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277"
  "imgui forky imgui=1.92.2b+ds-1 e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48"
  "cadical trixie cadical=1.7.4-1 866c8a1332ff1ad5dc7ad403bdef3164420f3f947816b5c9509aad1d18ada7a1"
  "pugixml trixie pugixml=1.14-2 610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e"
  "yyjson trixie yyjson=0.10.0+ds-1 ae6fde69a193e10afab426ef13f113d6903446405f9db9ee98bfb572bd6c961a"
  "utf8proc trixie utf8proc=2.9.0-1 18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1"
  "doctest trixie doctest=2.4.11-1 632ed2c05a7f53fa961381497bf8069093f0d6628c5f26286161fbd32a560186"
)

# Runs apt-get on a private list of Debian sources, which needs no root and leaves the system's apt alone.
private_apt() {
  local suite=$1 state="$CACHE/apt/$1"
  shift
  local options=(-qq "-oDir::Etc::SourceList=$state/sources.list" "-oDir::Etc::SourceParts=$state/none"
    "-oDir::State::Lists=$state/lists" "-oDir::Cache=$state/cache" "-oAPT::Sandbox::User=$(id -un)")
  if [[ ! -e $state/.updated ]]; then
    local mirror keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$')
    [[ -n $mirror ]] || return 1
    mkdir -p "$state/lists/partial" "$state/cache" "$state/none"
    echo "deb-src [signed-by=$keyring] $mirror $suite main" >"$state/sources.list"
    apt-get "${options[@]}" update >&2 || return 1
    touch "$state/.updated"
  fi
  apt-get "${options[@]}" "$@" >&2
}

from_debian() {
  local suite=$1 package=$2 checksum=$3 target=$4 download="$4.download"
  rm -rf "$download" && mkdir -p "$download"
  (cd "$download" && private_apt "$suite" source --download-only --tar-only "$package") || return 1
  local tarballs=("$download"/*.orig.tar.?z)
  [[ $(sha256sum <"${tarballs[0]}") == "$checksum "* ]] || return 1
  tar -xf "${tarballs[0]}" -C "$target" --strip-components=1 --no-same-owner && rm -rf "$download"
}

# Sets TT_SDL2_DIR and its like. One that is already set names the user's own copy. Where Debian's source cannot be had
# it stays unset, and CMake clones the upstream repository.
get_sources() {
  local row name suite package checksum variable target
  has apt-get || return 0
  for row in "${LIBRARIES[@]}"; do
    read -r name suite package checksum <<<"$row"
    variable="TT_$(tr '[:lower:]' '[:upper:]' <<<"$name")_DIR"
    target=$CACHE/sources/$name-${checksum:0:8}
    [[ -z ${!variable:-} ]] || continue
    if [[ ! -e $target/.complete ]]; then
      say "Getting the source of ${package/=/ }"
      rm -rf "$target" && mkdir -p "$target"
      from_debian "$suite" "$package" "$checksum" "$target" || continue
      touch "$target/.complete"
    fi
    export "$variable=$target"
  done
}
