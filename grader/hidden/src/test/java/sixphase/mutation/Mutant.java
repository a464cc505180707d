package sixphase.mutation;

import sixphase.compile.Compiled;

/**
 * A solution with one small change to its bytecode.
 *
 * @param key names the change without a line number, so that it outlasts reformatting
 * @param line where the change is in the source today
 */
record Mutant(String key, int line, Compiled.Classes classes) {}
