#include "bench/meter.h"

#include "bench/measure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FRAMES = 4000, QUIET_MS = 5 };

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

size_t meter_frame(const Pty *pty, int timeout_ms, double *arrived_ms)
{
    char bytes[4096];
    size_t size = 0;
    size_t count = pty_read(pty, bytes, sizeof bytes, timeout_ms);
    *arrived_ms = wall_ms();
    for (; count > 0; count = pty_read(pty, bytes, sizeof bytes, QUIET_MS)) {
        size += count;
    }
    return size;
}

static void add_rhythm(Reading *reading, const double arrivals[], int frames)
{
    static double periods[MAX_FRAMES];
    const int count = frames - 1;
    for (int i = 0; i < count; i++) {
        periods[i] = arrivals[i + 1] - arrivals[i];
    }
    const double usual = median(periods, count);
    for (int i = 0; i < count; i++) {
        periods[i] = fabs(periods[i] - usual);
    }
    reading->period_ms = (arrivals[count] - arrivals[0]) / count;
    reading->jitter_ms = median(periods, count);
}

Reading meter_watch(const Pty *pty, int milliseconds, const char *keys)
{
    static double arrivals[MAX_FRAMES];
    static double sizes[MAX_FRAMES];
    int frames = 0;
    const Reading before = read_totals(pty->pid);
    const double start = wall_ms();
    for (int left = milliseconds; left > 0 && frames < MAX_FRAMES;
         left = milliseconds - (int)(wall_ms() - start)) {
        sizes[frames] = (double)meter_frame(pty, left, &arrivals[frames]);
        if (sizes[frames] > 0) {
            frames++;
            pty_type(pty, (char[]){*keys, '\0'});
            keys += *keys != '\0';
        }
    }
    const double seconds = (wall_ms() - start) / 1e3;
    Reading reading = read_totals(pty->pid);
    reading.cpu_ms = (reading.cpu_ms - before.cpu_ms) / seconds;
    reading.wakeups = (reading.wakeups - before.wakeups) / seconds;
    if (frames > 1) {
        reading.bytes = median(sizes, frames);
        add_rhythm(&reading, arrivals, frames);
    }
    return reading;
}
