# shellcheck shell=bash
# Finds or installs the tools that build.sh needs. A find_ function fails when its tool cannot be had.
# Pinned tools come from conda-forge and stay inside the checkout; only what apt installs goes outside it.

TOOLCHAIN=$PWD/.toolchain
GET_CONDA="Put micromamba, mamba or conda on PATH, and build.sh installs it into .toolchain/."
GET_EMCC="Put emcc 4 or newer and SIMDe 0.8 on this machine (SIMDE_INCLUDE names the folder that holds simde/),
or put micromamba, mamba or conda on PATH, and build.sh installs both into .toolchain/."

die() {
  echo "$*" >&2
  exit 1
}
has() { command -v "$1" >/dev/null; }
in_ci() { [[ ${CI:-} == true ]]; }

# The first number in what a program prints as its version, or 0.
major_version() {
  local pattern='([0-9]+)\.[0-9]+'
  if has "$1" && [[ $("$1" --version 2>/dev/null) =~ $pattern ]]; then echo "${BASH_REMATCH[1]}"; else echo 0; fi
}

# conda_environment NAME PACKAGE=VERSION...: makes .toolchain/NAME unless it already holds those versions.
conda_environment() {
  local prefix=$TOOLCHAIN/$1 package missing="" conda
  for package in "${@:2}"; do
    compgen -G "$prefix/conda-meta/${package/=/-}[.-]*" >/dev/null || missing=yes
  done
  [[ $missing ]] || return 0
  for conda in micromamba mamba conda; do
    has "$conda" || continue
    echo "Installing ${*:2} into .toolchain/$1" >&2
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "${@:2}" >&2
    return
  done
  return 1
}

apt_install() {
  local root=(env)
  has apt-get || return 1
  if ((EUID != 0)); then
    has sudo && { [[ -t 0 ]] || sudo -n true 2>/dev/null; } || return 1
    root=(sudo env)
  fi
  echo "Installing $* with apt" >&2
  "${root[@]}" apt-get update -qq >&2 &&
    "${root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >&2
}

need_node() {
  (($(major_version node) >= 20)) && return
  conda_environment node nodejs=22 || die "Glassformer needs Node 20 or newer. Install it, or: $GET_CONDA"
  PATH=$TOOLCHAIN/node/bin:$PATH
}

need_packages() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm install --include=dev --ignore-scripts --no-save
}

# Links the simde folder alone into build/include: beside it lie the host's own C headers, which break a wasm build.
find_simde() {
  local folder
  for folder in "${SIMDE_INCLUDE:-}" "$TOOLCHAIN"/{emscripten,simde}/include /opt/homebrew/include /usr{/local,}/include; do
    grep -qs relaxed_madd "$folder/simde/wasm/relaxed-simd.h" && break
    folder=""
  done
  if [[ ! $folder ]]; then
    conda_environment simde simde=0.8.2 || return 1
    folder=$TOOLCHAIN/simde/include
  fi
  mkdir -p build/include && ln -sfn "$(cd "$folder" && pwd)/simde" build/include/simde
}

# After this, `emscripten emcc …` runs the compiler.
find_emcc() {
  if (($(major_version emcc) >= 4)); then
    EMSCRIPTEN_ENV=(env)
  else
    # The emscripten package brings a binaryen too old for its own -O3 link, so a newer one lives beside it.
    conda_environment emscripten emscripten=4.0.9 simde=0.8.2 && conda_environment binaryen binaryen=121 || return 1
    EMSCRIPTEN_ENV=(env "PATH=$TOOLCHAIN/emscripten/bin:$PATH" "EM_BINARYEN_ROOT=$TOOLCHAIN/binaryen")
  fi
  find_simde
}
emscripten() { "${EMSCRIPTEN_ENV[@]}" "$@"; }

find_cc() { has "${CC:-cc}" || apt_install gcc libc6-dev; }

# find_linter NAME: sets LINTER to the pinned program, or where there is no conda to the one on PATH.
find_linter() {
  LINTER=$TOOLCHAIN/linters/bin/$1
  conda_environment linters clang-format=14 clang-tools=14 clang-14=14 ruff=0.16 shellcheck=0.11 actionlint=1.7 && return
  LINTER=$1
  # Other versions of the clang tools format and warn differently.
  if [[ $1 == clang-* ]]; then (($(major_version "$1") == 14)); else has "$1"; fi
}

# Sets PYTHON, unless the caller has: a Python with PyTorch, for the tests that compare us with it, and with mypy.
find_python() {
  [[ ${PYTHON:-} ]] && return
  conda_environment python python=3.12 pytorch-cpu=2.10 numpy=2 safetensors=0.8 mypy=1.20 || return 1
  export PYTHON=$TOOLCHAIN/python/bin/python
}

# find_browser chromium|firefox PACKAGE
find_browser() {
  npx tsx -e "process.exit(require('./tests/support/launch.ts').findBrowser('$1') ? 0 : 1)" || apt_install "$2"
}

# Without one, Chinese text is drawn as boxes. Other systems than Linux always have one.
find_chinese_font() {
  [[ $OSTYPE != linux* || $(fc-list :lang=zh 2>/dev/null) ]] || apt_install fontconfig fonts-noto-cjk
}
