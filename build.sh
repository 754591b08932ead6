#!/usr/bin/env bash
# Builds and checks Glassformer. docs/contributing.md describes every step.
set -euo pipefail
cd "$(dirname "$0")"
export LC_COLLATE=C

USAGE="Usage: ./build.sh [COMMAND]
  (none)        compile the core if its sources changed, then bundle the page and the command line
  core          only compile the core, if its sources changed
  c [FILE...]   run the C tests natively under AddressSanitizer and UndefinedBehaviorSanitizer
  lint          check formatting, lint and types in every language
  format        rewrite the sources in the project's style
  test          install what is missing, recompile, and run every check"

# No -ffast-math and no contraction: NaN must spread, and results must not depend on the optimiser.
C_FLAGS=(-std=c11 -Wall -Wextra -ffp-contract=off -Ic)
WASM_FLAGS=(-O3 -flto -msimd128 -mbulk-memory -mnontrapping-fptoint -fno-math-errno)
# The first pattern that a source matches gives its own flags. Only the kernels repay unrolling, and few files inlining.
SOURCE_FLAGS=('^c/kernels/ -O3' '^c/(ops/|model/initialise) -fno-unroll-loops' '. -Os')
# The linker optimises across our -flto objects by itself. -flto here would also rebuild the C library, for minutes.
LINK_FLAGS=(-O3 --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sABORTING_MALLOC=0
  -sMALLOC=emmalloc -sSTACK_SIZE=1MB -Wno-version-check)
NATIVE_FLAGS=(-O1 -g "-fsanitize=address,undefined" -fno-sanitize-recover=all -fno-omit-frame-pointer -Wno-psabi)

# shellcheck source=web/build/toolchain.sh
source web/build/toolchain.sh
# shellcheck source=web/build/compile.sh
source web/build/compile.sh
# shellcheck source=web/build/check.sh
source web/build/check.sh

case "${1:-all}" in
  all)
    need_node
    update_core
    need_packages
    npm run --silent build
    ;;
  core)
    need_node
    update_core
    ;;
  c)
    step "C tests under sanitizers" test_native "${@:2}"
    report
    ;;
  format)
    need_node
    need_packages
    format
    ;;
  lint | test)
    need_node
    need_packages
    if [[ $1 == lint ]]; then lint; else test_everything; fi
    report
    ;;
  -h | --help | help) echo "$USAGE" ;;
  *) die "There is no command \"$1\"."$'\n'"$USAGE" ;;
esac
