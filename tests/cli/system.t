A repaired file keeps its owner and mode. Only root can give a file away.

  $ cp $TESTDATA/ember/ember.{def,sff} .
  $ sed 's/ember.sff/EMBER.sff/' ember.def > shared.def
  $ test $(id -u) != 0 || chown 1234:5678 shared.def
  $ chmod 2640 shared.def && stat -c '%u:%g %a' shared.def > before
  $ fntc lint shared.def --fix -q > /dev/null && cmp ember.def shared.def
  $ stat -c '%u:%g %a' shared.def | diff before -

Ctrl-C ends a run that waits for another's lock. It is sent once fntc catches the signal.

  $ cat > interrupt.py <<'END'
  > import fcntl, os, re, signal, subprocess, sys, time
  > fcntl.flock(os.open("out", os.O_RDONLY), fcntl.LOCK_EX)
  > signal.signal(signal.SIGINT, signal.default_int_handler)
  > run = subprocess.Popen(sys.argv[1:])
  > while not int(re.findall(r"SigCgt:\s(\w+)", open(f"/proc/{run.pid}/status").read())[0], 16) & 2:
  >     assert run.poll() is None
  >     time.sleep(0.01)
  > time.sleep(0.05)
  > run.send_signal(signal.SIGINT)
  > print(signal.Signals(-run.wait()).name)
  > END
  $ mkdir out && $PYTHON interrupt.py fntc convert ember.def --to pge -o out
  fntc: interrupted; no font was left half written
  SIGINT
  $ ls -A out
