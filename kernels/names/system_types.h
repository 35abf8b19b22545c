/* Types of OpenGL and of the system that programs keep in structs which kernels see too. */

// provides: ::GLboolean
typedef unsigned char GLboolean;

// provides: ::GLbyte
typedef signed char GLbyte;

// provides: ::GLubyte
typedef unsigned char GLubyte;

// provides: ::GLshort
typedef short GLshort;

// provides: ::GLushort
typedef unsigned short GLushort;

// provides: ::GLint
typedef int GLint;

// provides: ::GLuint
typedef unsigned int GLuint;

// provides: ::GLsizei
typedef int GLsizei;

// provides: ::GLenum
typedef unsigned int GLenum;

// provides: ::GLfloat
typedef float GLfloat;

// provides: ::GLdouble
typedef double GLdouble;

// provides: ::__u8
typedef unsigned char __u8;

// provides: ::__u16
typedef unsigned short __u16;

// provides: ::__u32
typedef unsigned int __u32;

// provides: ::__u64
typedef unsigned long long __u64;

// provides: ::__s8
typedef signed char __s8;

// provides: ::__s16
typedef short __s16;

// provides: ::__s32
typedef int __s32;

// provides: ::__s64
typedef long long __s64;

// provides: ::pthread_mutex_t
/* Its size depends on the processor, so only a pointer to it can be had. */
union pthread_mutex_t;

// provides: ::pthread_cond_t
union pthread_cond_t;

// provides: ::sem_t
union sem_t;
