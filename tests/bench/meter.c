#include "bench/meter.h"

#include "bench/measure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Output that comes after QUIET_MS without any starts a frame. */
enum { MAX_FRAMES = 20000, QUIET_MS = 3 };

/* The number after `label` in a file of /proc/PID. */
static double read_proc(pid_t pid, const char *name, const char *label)
{
    char text[4096];
    snprintf(text, sizeof text, "/proc/%ld/%s", (long)pid, name);
    FILE *file = fopen(text, "r");
    require(file != NULL, text);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    const char *found = strstr(text, label);
    require(found != NULL, label);
    return found ? strtod(found + strlen(label), NULL) : 0;
}

static Reading read_totals(pid_t pid)
{
    return (Reading){
        .cpu_ms = read_proc(pid, "schedstat", "") / 1e6,
        .wakeups = read_proc(pid, "status", "\nvoluntary_ctxt_switches:"),
        .peak_mib = read_proc(pid, "status", "VmHWM:") / 1024,
    };
}

/* Waits that long at most for output, and returns how many bytes came. The marks of synchronised
 * output are not counted. */
static size_t take_output(const Pty *pty, double timeout_ms)
{
    char bytes[4096];
    const size_t count = pty_read(pty, bytes, sizeof bytes - 1, (int)ceil(fmax(timeout_ms, 0)));
    bytes[count] = '\0';
    for (const char *rest = bytes; (rest = strstr(rest, "\033[5n")); rest++) {
        pty_type(pty, "\033[0n");
    }
    size_t marks = 0;
    for (const char *rest = bytes; (rest = strstr(rest, "\033[?2026")); rest++) {
        marks += strlen("\033[?2026h");
    }
    return count > marks ? count - marks : 0;
}

static void add_rhythm(Reading *reading, const double arrivals[], int frames)
{
    static double periods[MAX_FRAMES];
    const int stride = (int)fmax(round(reading->frames_a_tick), 1);
    const int count = frames - stride;
    if (count < 1) {
        return;
    }
    for (int i = 0; i < count; i++) {
        periods[i] = arrivals[i + stride] - arrivals[i];
        reading->period_ms += periods[i] / count;
    }
    const double usual = median(periods, count);
    for (int i = 0; i < count; i++) {
        periods[i] = fabs(periods[i] - usual);
    }
    reading->jitter_ms = median(periods, count);
    reading->silence_ms = wall_ms() - arrivals[frames - 1];
}

Reading meter_watch(const Pty *pty, int milliseconds, const char *keys)
{
    static double arrivals[MAX_FRAMES];
    int frames = 0;
    size_t bytes = 0;
    const Reading before = read_totals(pty->pid);
    const double start = wall_ms();
    const double end = start + milliseconds;
    double last_output = 0;
    for (int key = 0; wall_ms() < end && frames < MAX_FRAMES;) {
        const double key_due = keys[key] ? start + (key + 0.5) * TICK_MS : INFINITY;
        const size_t count = take_output(pty, fmin(key_due, end) - wall_ms());
        const double now = wall_ms();
        if (count > 0 && now - last_output > QUIET_MS) {
            arrivals[frames++] = now;
        }
        last_output = count > 0 ? now : last_output;
        bytes += count;
        if (now >= key_due) {
            pty_type(pty, key > 0 && keys[key] == keys[key - 1] ? "" : (char[]){keys[key], '\0'});
            key++;
        }
    }
    const double elapsed_ms = wall_ms() - start;
    Reading reading = read_totals(pty->pid);
    reading.cpu_ms = (reading.cpu_ms - before.cpu_ms) * 1e3 / elapsed_ms;
    reading.wakeups = (reading.wakeups - before.wakeups) * 1e3 / elapsed_ms;
    reading.bytes = (double)bytes * 1e3 / elapsed_ms;
    reading.frames_a_tick = frames * TICK_MS / elapsed_ms;
    add_rhythm(&reading, arrivals, frames);
    return reading;
}

double meter_response_ms(const Pty *pty, const char *key)
{
    while (take_output(pty, 0) > 0) {
    }
    const double typed = wall_ms();
    pty_type(pty, key);
    require(take_output(pty, 10 * TICK_MS) > 0, "see a key answered");
    return wall_ms() - typed;
}
