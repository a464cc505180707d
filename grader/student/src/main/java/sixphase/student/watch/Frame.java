package sixphase.student.watch;

/**
 * One screenful.
 *
 * @param body the verdict and what explains it
 * @param gist the body in one line, for a terminal on which its top has scrolled away
 * @param progress the bar
 * @param keys what can be pressed
 */
public record Frame(String body, String gist, String progress, String keys) {}
