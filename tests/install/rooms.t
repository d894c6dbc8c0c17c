The check behind `make lint-rooms` finds a heap of files, and a type name with two meanings.

  $ mkdir -p src/{heap,full,a,b,base/posix,base/windows}
  $ touch src/heap/{1..21}.c src/full/{1..20}.c
  $ printf 'typedef struct {\n    int x;\n} Pen;\ntypedef enum { A } Kind;\ntypedef bool Test(int);\n' | tee src/a/one.h > src/b/two.c
  $ echo 'typedef struct Hidden Hidden;' > src/a/hidden.h; printf 'struct Hidden {\n};\n' > src/a/hidden.c
  $ printf 'struct Lock {\n};\n' | tee src/base/posix/threads.c > src/base/windows/threads.c
  $ $PYTHON $ROOT/scripts/check-rooms src
  src/heap: 21 .c files are more than 20; give the folder rooms
  src/b/two.c: Pen is also a type in src/a/one.h
  src/b/two.c: Kind is also a type in src/a/one.h
  src/b/two.c: Test is also a type in src/a/one.h
  [1]
