// Stands in for Android's libc.so. It mends what differs from glibc on arm64, and leaves the rest to that.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <unistd.h>

#define GLIBC(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

enum { BIONIC_PAGE_SIZE = 39 };

int *__errno(void) { return &errno; }

// The NDK's unwinder refers to the three standard streams by this name, and writes to one only as it aborts.
char __sF[3][152];

long sysconf(int name) { return GLIBC(sysconf)(name == BIONIC_PAGE_SIZE ? _SC_PAGESIZE : name); }

// No property is set.
int __system_property_get(const char *name, char *value) {
  (void)name;
  return *value = 0;
}

// glibc's attributes are larger than the room that the library has for them, so every thread gets the defaults.
int pthread_attr_init(pthread_attr_t *attributes) { return (void)attributes, 0; }
int pthread_attr_destroy(pthread_attr_t *attributes) { return (void)attributes, 0; }
int pthread_attr_setstacksize(pthread_attr_t *attributes, size_t size) { return (void)attributes, (void)size, 0; }

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument) {
  (void)attributes;
  return GLIBC(pthread_create)(thread, NULL, run, argument);
}

// Bionic has POSIX's strerror_r, and glibc its own under that name.
int __xpg_strerror_r(int error, char *text, size_t size);
int strerror_r(int error, char *text, size_t size) { return __xpg_strerror_r(error, text, size); }
