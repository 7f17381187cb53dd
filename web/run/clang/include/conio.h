// What programs for DOS and Windows use to pause or to clear the screen. Here it does nothing.
#pragma once
static inline int getch(void) { return '\n'; }
static inline int _getch(void) { return '\n'; }
static inline int getche(void) { return '\n'; }
static inline int kbhit(void) { return 1; }
static inline void clrscr(void) {}
static inline void Sleep(unsigned milliseconds) {}
