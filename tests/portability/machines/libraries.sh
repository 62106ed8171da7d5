# shellcheck shell=bash
# Debian's libraries, for compilers that must not see the rest of /usr/include.

# copy_header_libraries PREFIX PACKAGE...
# Copies installed packages, of which we use only the headers and the CMake files.
copy_header_libraries() {
    local prefix=$1 file
    shift
    mkdir -p "$prefix"
    dpkg-query --listfiles "$@" | grep -v '^/usr/share/doc/' | while IFS= read -r file; do
        if [[ -f $file ]]; then
            printf '%s\0' "${file#/usr/}"
        fi
    done | (cd /usr && xargs -0 cp --parents --update --preserve=timestamps -t "$prefix")
    # CMake would look in the other compiler's lib/TRIPLE. The presets name this link.
    ln -sfn "$(dpkg-architecture --query DEB_BUILD_MULTIARCH)" "$prefix/lib/host"
}

# unpack_source_package FOLDER NAME
# apt gets lists of its own for this, since few systems have their source packages turned on.
unpack_source_package() {
    local folder=$1 name=$2
    if [[ -d $folder ]]; then
        return
    fi
    local state=$folder-download
    rm -rf "$state"
    mkdir -p "$state/lists/partial"
    # shellcheck disable=SC2016 # These variables are apt's.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Origin: Debian' 'Identifier: Packages' | sort -u >"$state/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state")
    "${apt[@]}" update
    (cd "$state" && "${apt[@]}" source --download-only "$name")
    dpkg-source --no-copy --extract "$state"/*.dsc "$state/unpacked"
    mv "$state/unpacked" "$folder"
    rm -rf "$state"
}

# build_source_package NAME PREFIX [CMAKE_ARGUMENT...]
# Installs a static library, unless it has already.
build_source_package() {
    local name=$1 prefix=$2
    local source build
    source=$(dirname "$prefix")/$name build=$prefix-$name
    if [[ -f $build/install_manifest.txt ]]; then
        return
    fi
    unpack_source_package "$source" "$name"
    cmake -S "$source" -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_POSITION_INDEPENDENT_CODE=ON "-DCMAKE_INSTALL_PREFIX=$prefix" "${@:3}"
    cmake --build "$build" --target install
}
