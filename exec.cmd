@rem The npm scripts use exec so that a signal sent to npm reaches Lakbay. Windows has no exec, and finds this file.
@%*
