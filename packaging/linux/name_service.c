/* Linked into the static binary. It takes hosts from /etc/hosts and DNS, and users from /etc/passwd, as Go's static
   programs do. Otherwise glibc would load the modules that nsswitch.conf names, which are built for another glibc. */

#include <stdlib.h>

#ifdef __GLIBC__
#include <nss.h>

__attribute__((constructor)) static void use_only_built_in_services(void) {
    __nss_configure_lookup("hosts", "files dns");
    __nss_configure_lookup("passwd", "files");
}
#endif
