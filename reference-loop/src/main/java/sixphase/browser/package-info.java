/** What only a browser has: animation frames, idle callbacks, message channels and import(). */
@NullMarked
package sixphase.browser;

import org.jspecify.annotations.NullMarked;
