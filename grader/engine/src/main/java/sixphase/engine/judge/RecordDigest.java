package sixphase.engine.judge;

import sixphase.kit.Moment;
import sixphase.kit.Run;

/**
 * Boils down all that rules can see of a run to 64 bits. Without the seed, no twin can be forged.
 */
final class RecordDigest {
  private long state;

  private RecordDigest(long seed) {
    this.state = seed;
  }

  static long of(Run run, long seed) {
    RecordDigest digest = new RecordDigest(seed);
    long turn = -1;
    for (Moment moment : run.moments()) {
      // Rules only compare macrotasks, so their numbers do not matter.
      digest.add(moment.turn() == turn ? 0 : 1).add(moment.time()).add(moment.kind().ordinal());
      digest.add(moment.lane()).add(moment.verb()).add(moment.detail()).add(moment.errors().size());
      for (int i = 0; i < moment.errors().size(); i++) {
        digest.add(moment.errors().get(i));
      }
      turn = moment.turn();
    }
    run.measures().forEach((name, highest) -> digest.add(name).add(highest.value()));
    run.calls().forEach(digest::add);
    return digest.state;
  }

  private RecordDigest add(String text) {
    long mixed = state;
    long fourCharacters = 0;
    for (int i = 0; i < text.length(); i++) {
      fourCharacters = fourCharacters << Character.SIZE | text.charAt(i);
      if (i % 4 == 3) {
        mixed = mix(mixed, fourCharacters);
      }
    }
    state = mix(mix(mixed, fourCharacters), ~text.length());
    return this;
  }

  private RecordDigest add(long number) {
    state = mix(state, number);
    return this;
  }

  private static long mix(long state, long number) {
    long product = (state ^ number) * 0x9E3779B97F4A7C15L;
    return product ^ (product >>> 29);
  }
}
