The Linux program lacks nothing in a root that holds only itself and the fonts.

  $ enter=(chroot); [ $(id -u) = 0 ] || enter=(unshare --map-root-user chroot)
  $ "${enter[@]}" / true || exit 80
  $ tar -xzf "$RELEASE"/*.tar.gz --strip-components=2 --wildcards '*/bin/fntc'
  $ . "$ROOT"/tests/release/features.sh
  $ use_every_library "${enter[@]}" . /fntc
