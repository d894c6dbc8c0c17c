The Windows program lacks no library.

  $ . "$ROOT"/tests/release/features.sh
  $ use_every_library fntc
