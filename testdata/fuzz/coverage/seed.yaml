---
a: &b "\xE9"
c: [d, {e: 'f'''}]
g: |
  h
