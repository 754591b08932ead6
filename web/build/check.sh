# shellcheck shell=bash
# The checks of `./build.sh test` and `./build.sh lint`. All of them run, and the report at the end lists each result.

REPORT=()
FAILURES=0

# Ends a step whose tool cannot be had. CI skips nothing.
skip() {
  echo "$*" >&2
  in_ci && exit 1
  mkdir -p build
  echo "$*" >build/skip-reason
  exit 1
}

# step TITLE COMMAND...
step() {
  local status start=$SECONDS
  printf '\n== %s\n' "$1"
  rm -f build/skip-reason
  # Not `||`, which would turn off -e inside the step too.
  set +e
  (
    set -e
    "${@:2}"
  )
  status=$?
  set -e
  if ((status == 0)); then
    REPORT+=("ok       $1 ($((SECONDS - start)) s)")
  elif [[ -f build/skip-reason ]]; then
    REPORT+=("SKIPPED  $1: $(<build/skip-reason)")
  else
    REPORT+=("FAILED   $1")
    FAILURES=$((FAILURES + 1))
  fi
}

report() {
  printf '\n== Report\n'
  printf '%s\n' "${REPORT[@]}"
  ((FAILURES == 0))
}

c_files() { find c tests -name node_modules -prune -o -name "$1" -print0; }

need_linter() { find_linter "$1" || skip "$1 is missing, or is not the version that the project uses. $GET_CONDA"; }
need_python() { find_python || skip "There is no Python with PyTorch. Set PYTHON to one, or: $GET_CONDA"; }
need_native() {
  find_cc || skip "There is no C compiler. Install one, or set CC."
  find_simde || skip "SIMDe 0.8 is missing. Set SIMDE_INCLUDE to the folder that holds simde/, or: $GET_CONDA"
}

check_c_format() {
  need_linter clang-format
  c_files '*.[ch]' | xargs -0 "$LINTER" --dry-run --Werror
}

check_c_lint() {
  need_linter clang-tidy
  need_native
  c_files '*.c' |
    xargs -0 -P "$(getconf _NPROCESSORS_ONLN)" -I {} "$LINTER" --quiet {} -- "${C_FLAGS[@]}" "${SIMDE[@]}" 2>&1 |
    sed '/ warnings\{0,1\} generated\.$/d' # those in system headers
}

check_python_lint() {
  need_linter ruff
  "$LINTER" format --check
  "$LINTER" check
}

check_python_types() {
  need_python
  find assets -name '*.py' -exec "$PYTHON" -m mypy --strict --cache-dir build/mypy {} +
}

check_shell() {
  need_linter shellcheck
  "$LINTER" --check-sourced --external-sources build.sh .ci/run
}

check_workflows() {
  need_linter actionlint
  PATH=$TOOLCHAIN/linters/bin:$PATH "$LINTER" .github/workflows/*.yml
}

lint() {
  step "clang-format" check_c_format
  step "clang-tidy" check_c_lint
  step "Biome" npx biome check --error-on-warnings
  step "TypeScript types" npx tsc
  step "ruff" check_python_lint
  step "mypy" check_python_types
  step "shellcheck" check_shell
  step "actionlint" check_workflows
}

format() {
  need_linter clang-format
  c_files '*.[ch]' | xargs -0 "$LINTER" -i
  need_linter ruff
  "$LINTER" format
  npx biome check --write
}

recompile() {
  if find_emcc; then
    compile_core
  else
    core_is_current || die "$STALE_CORE $GET_EMCC"
    skip "There is no Emscripten, so the tests use the committed wasm, which matches the sources. $GET_EMCC"
  fi
}

check_committed_core() { core_is_current || die "$STALE_CORE Run ./build.sh core, and commit $CORE/."; }

test_native() {
  need_native
  test_c "$@"
}

test_node() {
  # Without Python, the tests that need it skip themselves; the mypy step has said how to get it.
  find_python || ! in_ci
  local folder folders=()
  for folder in tests/*/; do
    [[ $folder == tests/browser/ || $folder == tests/install/ ]] || folders+=("$folder")
  done
  npm test --silent -- "${folders[@]}"
}

# test_page BROWSER PACKAGE [SETTING=VALUE...]
test_page() {
  find_browser "$1" "$2" || skip "There is no $1 on PATH, and apt could not install it."
  find_chinese_font || skip "There is no Chinese font. Install Noto Sans CJK."
  find_python || ! in_ci
  env "TEST_BROWSER=$1" "${@:3}" npm test --silent -- tests/browser
}

test_everything() {
  if in_ci; then step "The committed core matches its sources" check_committed_core; fi
  step "Compile the core" recompile
  step "Bundle" npm run --silent build
  lint
  step "C tests under sanitizers" test_native
  step "Node tests" test_node
  step "The page in Chromium, from file://" test_page chromium chromium
  step "The page in Firefox, from file://" test_page firefox firefox-esr
  step "The page in Chromium, hosted, without relaxed SIMD" test_page chromium chromium TEST_HOSTED=1 TEST_PLAIN_SIMD=1
  step "Installing the package" npm test --silent -- tests/install
}
