// Breaks once: a second press joins the save in flight. Input: save("n") twice on one server, which takes 10 ms; store is called once instead of twice.
package course.missingawait;

import static sixphase.js.Globals.*;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sixphase.contracts.missingawait.MissingAwaitContract;
import sixphase.js.Promise;

public class MissingAwait implements MissingAwaitContract {
  @Override
  public Promise<String> save(String note, Server server) {
    List<Object> key = Arrays.asList(note, server);
    Promise<String> running = saving.get(key);
    if (running != null) return running;
    Promise<String> saved = server.store(note).finallyRun(() -> saving.remove(key)).then(done -> "Saved");
    saving.put(key, saved);
    return saved;
  }

  private final Map<List<Object>, Promise<String>> saving = new HashMap<>();
}
