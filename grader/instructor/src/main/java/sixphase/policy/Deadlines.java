package sixphase.policy;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The part of a course file that is about time. */
final class Deadlines {
  private static final Pattern TIME =
      Pattern.compile(
          "(?<date>\\d{4}-\\d\\d-\\d\\d)"
              + "(?:(?:T|\\h+)(?<time>\\d?\\d:\\d\\d(?<seconds>:\\d\\d)?)(?:\\.\\d+)?)?"
              + "\\h*(?<zone>Z|UTC|[+-]\\d\\d(?::?\\d\\d)?|[A-Za-z]+/\\S+)?");
  private static final int MINUTES_IN_A_WEEK = 7 * 24 * 60;

  private final @Nullable ZoneId zone;
  private final @Nullable Instant deadline;
  private final Map<String, Instant> extensions = new HashMap<>();
  private final Map<String, Instant> submitted = new HashMap<>();
  private final double penalty;
  private final double most;
  private final Per per;
  private final Duration grace;

  private enum Per {
    DAY,
    HOUR,
    ONCE
  }

  Deadlines(Value course) {
    Value due = course.get("deadline");
    ZoneId named = course.get("zone").optional().map(v -> zone(v, v.text())).orElse(null);
    zone = named != null || !due.isSet() ? named : zoneOf(due, null);
    deadline = due.isSet() ? lastSecond(due) : null;
    course.get("extensions").entries().forEach(v -> extensions.put(v.name(), lastSecond(v)));
    course.get("submitted").entries().forEach(v -> submitted.put(v.name(), lastSecond(v)));
    Value late = course.get("late").withKeys("penalty", "per", "most", "grace-minutes");
    penalty = late.isSet() ? late.get("penalty").fraction() : 0;
    most = late.get("most").optional().map(Value::fraction).orElse(1.0);
    per = late.isSet() ? late.get("per").oneOf(Per.values()) : Per.ONCE;
    double minutes =
        late.get("grace-minutes").optional().map(v -> v.number(MINUTES_IN_A_WEEK)).orElse(0.0);
    grace = Duration.ofSeconds(Math.round(minutes * 60));
    for (Value needsDeadline : List.of(late, course.get("extensions"))) {
      if (deadline == null && needsDeadline.isSet()) {
        throw needsDeadline.mistake(needsDeadline.name() + " needs a deadline");
      }
    }
    for (Value extension : course.get("extensions").entries()) {
      if (deadline != null && lastSecond(extension).isBefore(deadline)) {
        throw extension.mistake(
            "the extension for " + extension.name() + " ends before the deadline");
      }
    }
  }

  ZoneId zone() {
    return zone != null ? zone : ZoneOffset.UTC;
  }

  Set<String> studentIds() {
    Set<String> ids = new HashSet<>(extensions.keySet());
    ids.addAll(submitted.keySet());
    return ids;
  }

  Lateness lateness(String id, @Nullable Instant submittedAt, boolean markedLate) {
    Instant at = submitted.getOrDefault(id, submittedAt);
    Instant due = extensions.getOrDefault(id, deadline);
    if (at == null || due == null) {
      return markedLate ? markedLate(id) : Lateness.ON_TIME;
    }
    long seconds = at.getEpochSecond() - due.getEpochSecond();
    if (seconds <= grace.toSeconds()) {
      return Lateness.ON_TIME;
    }
    long units =
        switch (per) {
          case DAY -> daysLate(due, at);
          case HOUR -> (seconds + 3599) / 3600;
          case ONCE -> 1;
        };
    return late("Late by " + span(seconds), units, null);
  }

  /** Days on the calendar: the day that the clocks change is one day too. */
  private long daysLate(Instant due, Instant at) {
    return ChronoUnit.DAYS.between(due.plusSeconds(1).atZone(zone()), at.atZone(zone())) + 1;
  }

  private Lateness markedLate(String id) {
    String advice = " Give the time under \"submitted\" in the course file.";
    if (extensions.containsKey(id) && penalty > 0) {
      String flag = "Marked late, with no time to compare with the extension, so nothing is off.";
      return new Lateness(false, 0, "", flag + advice);
    }
    boolean decided = per == Per.ONCE || penalty == 0 || penalty >= most;
    String flag =
        "Marked late, with no time, so it counts as one %s late."
            .formatted(per.name().toLowerCase(Locale.ROOT));
    return late("Marked late", 1, decided ? null : flag + advice);
  }

  private Lateness late(String how, long units, @Nullable String flag) {
    BigDecimal off = new BigDecimal(Math.min(most, penalty * units), new MathContext(9));
    String percent = off.movePointRight(2).stripTrailingZeros().toPlainString();
    String note = how + (off.signum() == 0 ? "." : ": " + percent + "% off.");
    return new Lateness(true, off.doubleValue(), note, flag);
  }

  private static String span(long seconds) {
    Duration span = Duration.ofMinutes((seconds + 59) / 60);
    return ((span.toDays() > 0 ? span.toDays() + " d " : "")
            + (span.toHoursPart() > 0 ? span.toHoursPart() + " h " : "")
            + (span.toMinutesPart() > 0 ? span.toMinutesPart() + " min" : ""))
        .strip();
  }

  /** A date includes its whole day, and 23:59 its whole minute. */
  private Instant lastSecond(Value value) {
    Matcher parts = parts(value);
    String time = parts.group("time") == null ? "23:59" : parts.group("time");
    time =
        (time.indexOf(':') == 1 ? "0" : "") + time + (parts.group("seconds") == null ? ":59" : "");
    try {
      return LocalDate.parse(parts.group("date"))
          .atTime(LocalTime.parse(time))
          .atZone(zoneOf(value, zone))
          .withLaterOffsetAtOverlap()
          .toInstant();
    } catch (DateTimeException e) {
      throw value.expected("a date and time that exist");
    }
  }

  private static Matcher parts(Value value) {
    Matcher parts = TIME.matcher(value.text());
    if (!parts.matches()) {
      throw value.expected("a time such as 2027-03-09 23:59 (year first, 24 hours)");
    }
    return parts;
  }

  private static ZoneId zoneOf(Value time, @Nullable ZoneId otherwise) {
    String own = parts(time).group("zone");
    if (own != null) {
      return zone(time, own);
    }
    if (otherwise == null) {
      throw time.mistake(time.name() + " needs a zone. Add a line such as \"zone: Europe/Paris\"");
    }
    return otherwise;
  }

  private static ZoneId zone(Value where, String name) {
    try {
      return ZoneId.of(name);
    } catch (DateTimeException e) {
      throw where.mistake("\"" + name + "\" is no time zone. Use a name such as America/New_York");
    }
  }
}
