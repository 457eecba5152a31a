/* A scratch home, so that nothing touches the scores or settings of whoever runs the tests. */
#ifndef SUPPORT_HOME_H
#define SUPPORT_HOME_H

/* Makes an empty folder both HOME and the working directory, and removes the previous one. The last
 * one is removed on exit. It also unsets the variables that affect where files go and how the game
 * looks. */
void home_renew(void);

/* Adds text to a file, by its path within the home. It makes the file and its folders. */
void home_append(const char *path, const char *text);

#endif
