/* The version in the headers is the one that CMake gives the packages. */
#include "snake/snake.h"
#include "support/check.h"

static void the_headers_have_the_projects_version(void)
{
    CHECK_INT(SNAKE_VERSION_MAJOR, PROJECT_VERSION_MAJOR);
    CHECK_INT(SNAKE_VERSION_MINOR, PROJECT_VERSION_MINOR);
    CHECK_INT(SNAKE_VERSION_PATCH, PROJECT_VERSION_PATCH);
    CHECK_TEXT(SNAKE_VERSION, PROJECT_VERSION);
}

int main(void)
{
    RUN(the_headers_have_the_projects_version);
    return check_report();
}
