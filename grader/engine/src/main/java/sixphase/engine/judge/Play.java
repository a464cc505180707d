package sixphase.engine.judge;

import java.util.List;
import sixphase.kit.HouseRules.Interruption;
import sixphase.kit.HouseRules.OtherCall;
import sixphase.kit.HouseRules.SameMacrotask;
import sixphase.kit.HouseRules.Twist;
import sixphase.kit.Opaque;
import sixphase.kit.Scenario;
import sixphase.kit.Stage;

/** What a property is given: one of the exercise's scenarios, and the twists it is played with. */
public record Play<S extends Scenario<?>>(S scenario, List<Twist> twists) {
  public boolean has(Twist twist) {
    return twists.contains(twist);
  }

  /** Whether things that would have had a macrotask each may share one. */
  public boolean sharesMacrotasks() {
    return twists.stream().anyMatch(SameMacrotask.class::isInstance);
  }

  /** Whether another call is at work on the object meanwhile, which may block the loop. */
  public boolean overlaps() {
    for (Twist twist : twists) {
      if ((twist instanceof OtherCall call && call.overlaps())
          || (twist instanceof Interruption cut && cut.what().equals(Stage.CALLED_AGAIN))) {
        return true;
      }
    }
    return false;
  }

  /** How {@link Stage#input} prints. */
  public String inputTextOf(String label, int index) {
    return Opaque.inputText(label, index, twists);
  }

  /** How {@link Stage#value} prints. */
  public String textOf(String label, int index) {
    return Opaque.text(label, index, twists);
  }

  /** The name of {@link Stage#failureOf}. */
  public String errorOf(String lane) {
    return Stage.errorOf(lane, twists);
  }

  Scenario<?> twisted() {
    return scenario.with(twists.toArray(Twist[]::new));
  }
}
