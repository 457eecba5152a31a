/* What terminals send in reply to other programs, or of a mouse. None of it is a key. */
#ifndef HARNESS_REPORTS_H
#define HARNESS_REPORTS_H

static const char *const terminal_reports[] = {
    "\033[?62;22c",
    "\033[>0;95;0c",
    "\033[0n",
    "\033[12;40R",
    "\033[8;24;80t",
    "\033[?2004;1$y",
    "\033[4;2$y",
    "\033[?1u",
    "\033[2;1;1;128;128;1;0x",
    "\033[0;0;0&w",
    "\033[32;5;5M",
    "\033[<66;3;4M",
    "\033[<1;3;4m",
    "\033[Mb!q",
    "\033[Mb\303\251q",
    "\033[tqr",
    "\033[Tqrqrqr",
    "\033]11;rgb:1a1a/2b2b/3d3d\033\\",
    "\033]10;rgb:ff/ff/ff\a",
    "\033]52;c;cXVpdA==\a",
    "\033P1$r0m\033\\",
    "\033P>|XTerm(379)\033\\",
    "\23362;22c",
    "\23511;rgb:0/0/0\234",
    "\302\23362;22c",
    "\302\23511;rgb:0/0/0\302\234",
};

#endif
