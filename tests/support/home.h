/* A scratch home, so that nothing touches the scores or settings of whoever runs the tests. */
#ifndef SUPPORT_HOME_H
#define SUPPORT_HOME_H

/* Makes an empty folder HOME and the working directory, and removes the one before.
 * It also clears what the environment says about files and the look. The last goes on exit. */
void home_renew(void);

/* Adds text to a file, by its path within the home. It makes the file and its folders. */
void home_append(const char *path, const char *text);

#endif
