// Runs under qemu. It loads the APK's library as JNA does, and makes the calls that main.rs asks for.
// A request is a letter and its buffers, and an answer a status byte and a buffer. Each buffer has its length in front.

#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  uint64_t capacity, length;
  uint8_t *data;
} Buffer;

typedef struct {
  int8_t code;
  Buffer error;
} Status;

static void *library;

static void *find(const char *name) {
  void *function = dlsym(library, name);
  if (!function) {
    fprintf(stderr, "%s\n", dlerror());
    exit(1);
  }
  return function;
}

#define CALL(result, parameters, name) ((result(*) parameters)find(name))

static void receive(void *place, size_t length) {
  if (fread(place, 1, length, stdin) != length) exit(0);
}

static Buffer receive_buffer(void) {
  uint64_t length;
  receive(&length, sizeof length);
  Buffer buffer = CALL(Buffer, (uint64_t, Status *), "ffi_kabale_rustbuffer_alloc")(length, &(Status){0});
  receive(buffer.data, length);
  buffer.length = length;
  return buffer;
}

static void free_buffer(Buffer buffer, Status *status) { CALL(void, (Buffer, Status *), "ffi_kabale_rustbuffer_free")(buffer, status); }

static Buffer serve(int request, Status *status) {
  static uint64_t engine;
  if (request == 'n') {
    Buffer folder = receive_buffer(), device = receive_buffer();
    engine = CALL(uint64_t, (Buffer, Buffer, Status *), "uniffi_kabale_fn_constructor_engine_new")(folder, device, status);
    return (Buffer){0};
  }
  if (request == '!') {
    // uniffi panics at a buffer that is longer than its capacity.
    free_buffer((Buffer){1, 2, (uint8_t *)&request}, status);
    return (Buffer){0};
  }
  // Each call uses up its handle.
  uint64_t handle = CALL(uint64_t, (uint64_t, Status *), "uniffi_kabale_fn_clone_engine")(engine, &(Status){0});
  switch (request) {
    case 's': {
      Buffer input = receive_buffer(), now = receive_buffer();
      return CALL(Buffer, (uint64_t, Buffer, Buffer, Status *), "uniffi_kabale_fn_method_engine_send")(handle, input, now, status);
    }
    case 'c': return CALL(Buffer, (uint64_t, Buffer, Status *), "uniffi_kabale_fn_method_engine_sound")(handle, receive_buffer(), status);
    case 'w': return CALL(Buffer, (uint64_t, Status *), "uniffi_kabale_fn_method_engine_work")(handle, status);
    case 'd': return CALL(Buffer, (uint64_t, Status *), "uniffi_kabale_fn_method_engine_drawings")(handle, status);
    default: exit(1);
  }
}

int main(void) {
  library = dlopen("libkabale.so", RTLD_NOW);
  if (!library) {
    fprintf(stderr, "%s\n", dlerror());
    return 1;
  }
  for (int request; (request = getchar()) != EOF;) {
    Status status = {0};
    Buffer answer = serve(request, &status);
    if (status.code) answer = status.error;
    fwrite(&status.code, 1, 1, stdout);
    fwrite(&answer.length, sizeof answer.length, 1, stdout);
    fwrite(answer.data, 1, answer.length, stdout);
    fflush(stdout);
    if (answer.data) free_buffer(answer, &(Status){0});
  }
}
