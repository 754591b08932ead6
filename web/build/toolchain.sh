# shellcheck shell=bash
# Finds or installs the tools that build.sh needs.

TOOLCHAIN=$PWD/.toolchain

die() {
  echo "$*" >&2
  exit 1
}
has() { command -v "$1" >/dev/null; }

need_packages() { [[ -d node_modules ]] || npm ci --ignore-scripts; }

need_simde() {
  mkdir -p build/include
  ln -sfn "$TOOLCHAIN/emscripten/include/simde" build/include/simde
}

need_emcc() {
  EMCC=(env "PATH=$TOOLCHAIN/emscripten/bin:$PATH" "EM_BINARYEN_ROOT=$TOOLCHAIN/binaryen" emcc)
  need_simde
}
emscripten() { "${EMCC[@]}" "$@"; }
