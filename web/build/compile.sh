# shellcheck shell=bash
# Compiles the C core, for WebAssembly and natively. The flags are at the top of build.sh.

CORE=assets/core
STALE_CORE="The wasm in $CORE/ was not compiled from the present C sources."
SIMDE=(-isystem build/include)

digest() { node -p "crypto.createHash('sha256').update(fs.readFileSync(0)).digest('hex')"; }
core_sources() { find c -name '*.c' | sort; }

# Covers the modules as well as what they were made from, so that a damaged module does not match either.
core_hash() {
  local files
  files=$(find c "$CORE" -name '*.[ch]' -o -name '*.wasm' | sort)
  {
    echo "${C_FLAGS[*]} ${WASM_FLAGS[*]} ${LINK_FLAGS[*]} ${SOURCE_FLAGS[*]}" "$files"
    xargs cat <<<"$files"
  } | digest
}

core_is_current() { [[ -f $CORE/sources.sha256 && $(core_hash) == "$(<"$CORE/sources.sha256")" ]]; }

# Whether an object is newer than every file that the compiler read to make it.
object_is_current() {
  local object=$1 file
  [[ -f $object && -f $object.d ]] || return 1
  for file in $(<"$object.d"); do
    [[ $file != *.[ch] || (-f $file && ! $file -nt $object) ]] || return 1
  done
}

# compile_objects NAME COMPILER [FLAG...]: compiles what changed, and lists every object in OBJECTS.
compile_objects() {
  local folder source object flags rule
  # Another compiler or other flags get another folder.
  folder=build/objects/$1-$({ "$2" --version && echo "${*:2} ${C_FLAGS[*]} ${SOURCE_FLAGS[*]}"; } | cksum | cut -d ' ' -f 1)
  OBJECTS=()
  for source in $(core_sources); do
    object=$folder/${source%.c}.o
    OBJECTS+=("$object")
    object_is_current "$object" && continue
    mkdir -p "${object%/*}"
    flags=("${C_FLAGS[@]}")
    for rule in "${SOURCE_FLAGS[@]}"; do
      [[ $1 != native && $source =~ ${rule% *} ]] && flags+=("${rule#* }") && break
    done
    "${@:2}" "${flags[@]}" "${SIMDE[@]}" -MMD -MF "$object.d" -c "$source" -o "$object"
  done
}

# compile_module NAME [FLAG...]
compile_module() {
  # For each file, emcc takes five times as long to start as the clang that it calls. So ask it once how it calls clang.
  local quoted flags=()
  quoted=$(emscripten emcc "${WASM_FLAGS[@]}" "${@:2}" --cflags)
  eval "flags=($quoted)"
  compile_objects "$1" "$(emscripten em-config LLVM_ROOT)/clang" "${flags[@]}"
  emscripten emcc "${OBJECTS[@]}" "${LINK_FLAGS[@]}" -msimd128 "${@:2}" -o "build/$1.wasm"
}

compile_core() {
  echo "Compiling the core"
  compile_module plain
  compile_module relaxed -mrelaxed-simd
  install -m 644 build/plain.wasm build/relaxed.wasm "$CORE"
  core_hash >"$CORE/sources.sha256"
}

update_core() {
  core_is_current && return
  find_emcc || die "$STALE_CORE $GET_EMCC"
  compile_core
}

# Each file is a program of its own, linked with the whole core.
test_c() {
  local tests=("$@") test program status=0
  (($#)) || tests=(tests/c/*_test.c)
  compile_objects native "${CC:-cc}" "${NATIVE_FLAGS[@]}"
  mkdir -p build/native
  for test in "${tests[@]}"; do
    program=build/native/$(basename "$test" .c)
    "${CC:-cc}" "${C_FLAGS[@]}" "${NATIVE_FLAGS[@]}" "${SIMDE[@]}" "$test" "${OBJECTS[@]}" -lm -o "$program"
    if ASAN_OPTIONS=allocator_may_return_null=1 "$program"; then
      echo "ok      $test"
    else
      echo "FAILED  $test"
      status=1
    fi
  done
  return "$status"
}
