# Publishes the pocket edition on GitLab Pages.
pages:
  image: node:24-bookworm # Debian 12, whose Python is 3.11
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - apt-get update -qq && apt-get install -y -qq python3-venv
    - ./build --out dist --source "$CI_PROJECT_URL"
    - mv dist/site public
    - cp dist/tablee.html public/
    # GitLab Pages compresses nothing itself, but serves a .gz that lies beside a file.
    - find public -type f -regextype posix-extended -regex '.*\.(html|css|m?js|json|svg|txt|ttf|wasm)' -exec gzip -9kf {} +
  artifacts:
    paths:
      - public
